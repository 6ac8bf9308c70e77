# In the program that already has AnyCurve, so that the headers are compiled once.
target_sources(char3_family_tests PRIVATE definitions.cpp interface.cpp known_answers.cpp refusals.cpp scalars_and_sage.cpp)
target_compile_definitions(char3_family_tests PRIVATE
  CHAR3_PUBLIC_VECTORS="${CHAR3_PUBLIC_VECTORS}" BOOST_BIND_GLOBAL_PLACEHOLDERS)
