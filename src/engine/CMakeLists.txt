tictactoe_layer(engine USES rules proof SOURCES
  effort.cpp
  field/field.cpp field/shapes.cpp
  solver/geometry.cpp solver/quiet.cpp solver/solver.cpp solver/strategy.cpp solver/threats.cpp
  solver/tiling.cpp
  search/appraiser.cpp search/features.cpp search/search.cpp search/shipped.cpp
  coach/advice.cpp coach/analyst.cpp coach/best.cpp coach/judgement.cpp coach/levels.cpp
  coach/openings.cpp coach/puzzles.cpp coach/review.cpp coach/solve.cpp coach/tactics.cpp
  coach/proving.cpp coach/variation.cpp)
target_link_libraries(tictactoe_engine PRIVATE Threads::Threads)
