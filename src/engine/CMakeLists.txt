tictactoe_layer(engine USES rules SOURCES
  advice.cpp analysis.cpp best.cpp effort.cpp levels.cpp review.cpp solve.cpp
  player/field.cpp player/network.cpp player/search.cpp player/shapes.cpp player/threats.cpp
  solver/geometry.cpp solver/solver.cpp)
target_link_libraries(tictactoe_engine PRIVATE Threads::Threads)
