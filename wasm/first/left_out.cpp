// Large parts of the C library that the first module seldom needs: printf, for the text of a fatal
// error, and powers, for numbers too large to write out.

extern "C" {

void abort_message(const char* /*format*/, ...) { __builtin_trap(); }
int siprintf(char* /*text*/, const char* /*format*/, ...) { __builtin_trap(); }
double pow(double /*base*/, double /*exponent*/) { __builtin_trap(); }
double exp2(double /*exponent*/) { __builtin_trap(); }
}
