tictactoe_layer(gomocup USES runtime SOURCES brain.cpp)
target_compile_definitions(tictactoe_gomocup PRIVATE TICTACTOE_VERSION="${PROJECT_VERSION}")
