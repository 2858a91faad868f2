set(hot_sources trial.cpp left_out_counts.cpp)
