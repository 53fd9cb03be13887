# Built on request, so that ./check does not wait for them.
add_executable(bench_engine EXCLUDE_FROM_ALL engine.cpp)
tictactoe_configure(bench_engine)
target_link_libraries(bench_engine PRIVATE test_support fmt::fmt)

add_executable(bench_fit EXCLUDE_FROM_ALL fit.cpp)
tictactoe_configure(bench_fit)
target_link_libraries(bench_fit PRIVATE tictactoe::engine fmt::fmt)
