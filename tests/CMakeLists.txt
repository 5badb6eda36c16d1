pkg_check_modules(CRITERION REQUIRED IMPORTED_TARGET criterion)
add_compile_definitions(DBM24_DATA_DIR="${PROJECT_SOURCE_DIR}")

file(GLOB_RECURSE TEST_SOURCES CONFIGURE_DEPENDS support/*.c sim/*.c analysis/*.c cli/*.c)
add_executable(dbm24-tests ${TEST_SOURCES})
target_link_libraries(dbm24-tests PRIVATE analysis PkgConfig::CRITERION)
target_compile_definitions(dbm24-tests PRIVATE DBM24_PROGRAM="${PROJECT_BINARY_DIR}/dbm24")
add_dependencies(dbm24-tests dbm24)

file(GLOB BENCH_SOURCES CONFIGURE_DEPENDS bench/*.c)
if(BENCH_SOURCES)
  add_executable(dbm24-bench ${BENCH_SOURCES})
  target_link_libraries(dbm24-bench PRIVATE analysis)
endif()
