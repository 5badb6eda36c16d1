pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)
add_compile_definitions(DBM24_DATA_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE TEST_SOURCES CONFIGURE_DEPENDS support/*.c sim/*.c analysis/*.c cli/*.c web/*.c)
add_executable(dbm24-tests ${TEST_SOURCES})
target_link_libraries(dbm24-tests PRIVATE analysis PkgConfig::CRITERION)
target_compile_definitions(dbm24-tests PRIVATE DBM24_PROGRAM="${PROJECT_BINARY_DIR}/dbm24")
add_dependencies(dbm24-tests dbm24 dbm24-installed)

# The program, but for an audit that finds a breach in every game.
add_executable(dbm24-breached breached/audit.c)
target_link_libraries(dbm24-breached PRIVATE cli)
target_link_options(dbm24-breached PRIVATE LINKER:--wrap=battle_audit_breach)
set_target_properties(dbm24-breached PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
add_dependencies(dbm24-tests dbm24-breached)

file(GLOB BENCH_SOURCES CONFIGURE_DEPENDS bench/*.c)
if(BENCH_SOURCES)
  add_executable(dbm24-bench ${BENCH_SOURCES} support/pattern.c)
  target_link_libraries(dbm24-bench PRIVATE analysis)
  target_compile_definitions(dbm24-bench PRIVATE DBM24_PROGRAM="${PROJECT_BINARY_DIR}/dbm24")
  add_dependencies(dbm24-bench dbm24)
endif()
