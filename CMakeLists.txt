cmake_minimum_required(VERSION 3.21)
project(dbm24 VERSION 1.3.0 LANGUAGES C)

set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

option(DBM24_TESTS "Build the tests and the benchmark" OFF)
option(DBM24_WERROR "Treat compiler warnings as errors" OFF)
option(DBM24_SANITIZE "Build with ASan and UBSan" OFF)
option(DBM24_FUZZ "Build the fuzzers, with clang's libFuzzer, ASan and UBSan" OFF)

# Fused multiply-add would make exact values differ in the last digit between processors.
add_compile_options(-Wall -Wextra -Wshadow -Wconversion -Wno-sign-conversion -Wformat=2
                    -Wstrict-prototypes -Wmissing-prototypes -Wvla -ffp-contract=off -fno-math-errno)
add_compile_definitions(_XOPEN_SOURCE=700 DBM24_VERSION="${PROJECT_VERSION}")
# Nothing newer than Ubuntu 22.04's GLib.
add_compile_definitions(GLIB_VERSION_MIN_REQUIRED=GLIB_VERSION_2_68
                        GLIB_VERSION_MAX_ALLOWED=GLIB_VERSION_2_72)
if(DBM24_WERROR)
  add_compile_options(-Werror)
endif()
if(DBM24_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()
if(DBM24_SANITIZE OR DBM24_FUZZ)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -g)
  add_link_options(-fsanitize=address,undefined)
endif()

find_package(OpenMP REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(SIM_LIBS REQUIRED IMPORTED_TARGET glib-2.0>=2.68 yaml-0.1)
# gsl_vector_sum and json_object_update_new set these floors.
pkg_check_modules(ANALYSIS_LIBS REQUIRED IMPORTED_TARGET gio-2.0 gsl>=2.7 jansson>=2.13 libcmark-gfm)

# Use goes one way: cli to analysis to sim.
file(GLOB_RECURSE SIM_SOURCES CONFIGURE_DEPENDS sim/*.c)
add_library(sim STATIC ${SIM_SOURCES})
target_compile_definitions(sim PRIVATE DBM24_HOME="${PROJECT_SOURCE_DIR}")
target_include_directories(sim PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(sim PUBLIC PkgConfig::SIM_LIBS OpenMP::OpenMP_C m)

file(GLOB_RECURSE ANALYSIS_SOURCES CONFIGURE_DEPENDS analysis/*.c)
add_library(analysis STATIC ${ANALYSIS_SOURCES})
target_link_libraries(analysis PUBLIC sim PkgConfig::ANALYSIS_LIBS cmark-gfm-extensions csv glpk)

file(GLOB_RECURSE CLI_SOURCES CONFIGURE_DEPENDS cli/*.c)
add_library(cli OBJECT ${CLI_SOURCES})
target_link_libraries(cli PUBLIC analysis)

add_executable(dbm24)
target_link_libraries(dbm24 PRIVATE cli)

# `./run web` builds these for the browser. This target only tells editors and linters of them.
file(GLOB ENGINE_SOURCES CONFIGURE_DEPENDS web/engine/*.c)
add_library(engine OBJECT EXCLUDE_FROM_ALL ${ENGINE_SOURCES})
target_link_libraries(engine PRIVATE analysis)

include(packaging/install.cmake)

if(DBM24_TESTS)
  add_subdirectory(tests)
endif()
if(DBM24_TESTS OR DBM24_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
