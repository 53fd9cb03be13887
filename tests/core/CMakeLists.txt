find_package(rapidcheck REQUIRED)

tictactoe_tests(rules SOURCES rules_test.cpp record_test.cpp session_test.cpp LINKS rapidcheck)
tictactoe_tests(engine SOURCES solver_test.cpp player_test.cpp coach_test.cpp)
tictactoe_tests(terminal
  SOURCES runtime_test.cpp prompt_test.cpp gomocup_test.cpp program_test.cpp
  LINKS tictactoe::prompt tictactoe::gomocup)
