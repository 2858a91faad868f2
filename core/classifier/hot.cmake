set(hot_sources moments.cpp frequencies.cpp)
