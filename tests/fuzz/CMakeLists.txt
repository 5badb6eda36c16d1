# harness/NAME.c defines fuzz_NAME, and kept/NAME holds its inputs.
file(GLOB HARNESSES CONFIGURE_DEPENDS harness/*.c)
add_library(harnesses STATIC harness.c ${HARNESSES})
target_link_libraries(harnesses PUBLIC analysis)

if(DBM24_TESTS)
  target_sources(dbm24-tests PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/seeded.c)
  target_link_libraries(dbm24-tests PRIVATE harnesses)
endif()

if(DBM24_FUZZ)
  foreach(harness ${HARNESSES})
    get_filename_component(name ${harness} NAME_WE)
    add_executable(fuzz-${name} libfuzzer.c)
    target_compile_definitions(fuzz-${name} PRIVATE HARNESS=fuzz_${name})
    target_link_libraries(fuzz-${name} PRIVATE harnesses -fsanitize=fuzzer)
  endforeach()
else()
  # So that every build of the tests checks that it still compiles.
  add_library(libfuzzer-entry OBJECT libfuzzer.c)
  target_compile_definitions(libfuzzer-entry PRIVATE HARNESS=fuzz_side)
  target_link_libraries(libfuzzer-entry PRIVATE harnesses)
endif()
