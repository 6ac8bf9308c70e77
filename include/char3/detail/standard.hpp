// Every public header includes this before its first declaration, directly or not.
#pragma once

#if __cplusplus < 202002L
#error "char3 needs C++20: compile with -std=c++20"
#endif
