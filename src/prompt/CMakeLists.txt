tictactoe_layer(prompt USES runtime SOURCES drawing.cpp prompt.cpp)
target_link_libraries(tictactoe_prompt PRIVATE fmt::fmt)
