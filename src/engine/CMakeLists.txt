tictactoe_layer(engine USES rules proof SOURCES
  effort.cpp
  field/field.cpp field/shapes.cpp
  solver/geometry.cpp solver/quiet.cpp solver/solver.cpp solver/strategy.cpp solver/threats.cpp
  solver/tiling.cpp
  search/appraiser.cpp search/features.cpp search/search.cpp search/shipped.cpp)
target_link_libraries(tictactoe_engine PRIVATE Threads::Threads)
set_source_files_properties(search/shipped.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)

# The coach only hands out work, so it is optimised less, and the first build is quicker.
add_library(tictactoe_coach OBJECT
  coach/advice.cpp coach/analyst.cpp coach/best.cpp coach/campaign.cpp coach/judgement.cpp
  coach/levels.cpp coach/openings.cpp coach/proving.cpp coach/puzzles.cpp coach/review.cpp
  coach/scout.cpp coach/shelf.cpp coach/solve.cpp coach/tactics.cpp coach/variation.cpp)
tictactoe_configure(tictactoe_coach)
set_target_properties(tictactoe_coach PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_compile_options(tictactoe_coach PRIVATE $<$<CONFIG:Release>:-O1>)
target_link_libraries(tictactoe_coach PRIVATE tictactoe_proof)
target_sources(tictactoe_engine PRIVATE $<TARGET_OBJECTS:tictactoe_coach>)
