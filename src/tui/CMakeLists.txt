pkg_check_modules(ncursesw REQUIRED IMPORTED_TARGET ncursesw)
tictactoe_layer(tui USES runtime SOURCES
  board_picture.cpp canvas.cpp game_screen.cpp glyphs.cpp help_screen.cpp keyboard.cpp keys.cpp
  layout.cpp review_screen.cpp scene.cpp signals.cpp start_screen.cpp terminal.cpp text_field.cpp
  tui.cpp)
target_link_libraries(tictactoe_tui PRIVATE fmt::fmt PkgConfig::ncursesw PkgConfig::utf8proc)
target_compile_definitions(tictactoe_tui PRIVATE NCURSES_NOMACROS)
# <term.h> makes macros of everyday words such as "lines".
set_source_files_properties(terminal.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
