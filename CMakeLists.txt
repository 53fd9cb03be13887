cmake_minimum_required(VERSION 3.22)
project(tictactoe VERSION 1.0.0 DESCRIPTION "Tic-tac-toe, from 3x3 to gomoku" LANGUAGES CXX)

option(TICTACTOE_PROGRAM "Build the program and its faces, not only the library" ${PROJECT_IS_TOP_LEVEL})
option(TICTACTOE_WEB "Build the browser face" ON)
option(TICTACTOE_TESTS "Build the tests" OFF)
option(TICTACTOE_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL)
  set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release)
  endif()
endif()

include(GNUInstallDirs)
include(cmake/Layer.cmake)
find_package(Threads REQUIRED)
find_package(tl-expected REQUIRED)
find_package(fmt REQUIRED)
find_package(PkgConfig REQUIRED)

add_subdirectory(src/rules)
