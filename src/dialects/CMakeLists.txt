# Once for all curves: these reach a value only through detail::Slot.
target_sources(char3 PRIVATE binary.cpp catalogue.cpp numbers.cpp refusal.cpp sage.cpp scalars.cpp text.cpp transcoding.cpp
               words.cpp)
