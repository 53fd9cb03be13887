tictactoe_layer(proof USES rules SOURCES verify.cpp)
