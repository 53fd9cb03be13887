tictactoe_tests(tui
  SOURCES drawing_test.cpp keys_test.cpp screens_test.cpp terminal_test.cpp
  LINKS tictactoe::tui)
