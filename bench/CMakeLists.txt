# Built on request, so that ./check does not wait for them.
foreach(name engine fit selfplay)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}.cpp)
  tictactoe_configure(bench_${name})
  target_link_libraries(bench_${name} PRIVATE test_support fmt::fmt)
endforeach()
