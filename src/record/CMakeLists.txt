pkg_check_modules(utf8proc REQUIRED IMPORTED_TARGET GLOBAL libutf8proc)
tictactoe_layer(record USES rules SOURCES game.cpp player.cpp psq.cpp record.cpp ttt.cpp unicode.cpp)
target_link_libraries(tictactoe_record PRIVATE fmt::fmt PkgConfig::utf8proc)
