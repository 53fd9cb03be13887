tictactoe_tests(solver SOURCES agreement_test.cpp fours_test.cpp key_map_test.cpp large_test.cpp scarcity_test.cpp solver_test.cpp)
