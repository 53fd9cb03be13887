# The engine parses nothing, and would only be slowed by coverage.
foreach(layer IN ITEMS rules record session runtime prompt gomocup web)
  target_compile_options(tictactoe_${layer} PRIVATE -fsanitize=fuzzer-no-link)
endforeach()

function(tictactoe_fuzzer name layer)
  add_executable(fuzz_${name} ${name}_fuzz.cpp ${ARGN})
  tictactoe_configure(fuzz_${name})
  target_compile_options(fuzz_${name} PRIVATE -fsanitize=fuzzer)
  target_link_libraries(fuzz_${name} PRIVATE -fsanitize=fuzzer tictactoe::${layer})
endfunction()

tictactoe_fuzzer(record record entry.cpp)
tictactoe_fuzzer(position rules entry.cpp)
tictactoe_fuzzer(prompt prompt entry.cpp)
tictactoe_fuzzer(protocol gomocup entry.cpp)
tictactoe_fuzzer(web web)
