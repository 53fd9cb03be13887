# Installs the packages that SOURCE's lockfile pins into FOLDER/node_modules, unless they are
# there already. If they cannot be had, the configure fails with ADVICE.
function(tictactoe_npm_install source folder advice)
  set(manifests ${source}/package.json ${source}/package-lock.json)
  set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${manifests})
  file(SHA256 ${source}/package-lock.json lock)
  set(stamp ${folder}/node_modules/.installed-${lock})
  if(EXISTS ${stamp})
    return()
  endif()

  find_program(NPM_PROGRAM npm)
  if(NOT NPM_PROGRAM)
    message(FATAL_ERROR "npm was not found. ${advice}")
  endif()
  file(COPY ${manifests} DESTINATION ${folder})
  execute_process(
    COMMAND ${NPM_PROGRAM} ci --ignore-scripts --no-audit --no-fund --fetch-retries=0 ${ARGN}
    WORKING_DIRECTORY ${folder} INPUT_FILE /dev/null TIMEOUT 120
    RESULT_VARIABLE failed OUTPUT_VARIABLE log ERROR_VARIABLE log)
  if(failed)
    message(FATAL_ERROR "npm ci failed (${failed}). ${advice}\n${log}")
  endif()
  file(TOUCH ${stamp})
endfunction()
