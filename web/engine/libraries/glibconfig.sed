# Turns the glibconfig.h of a 64-bit host into one for WebAssembly, whose long has 32 bits.
s/long (gu?int64;)/long long \1/
s/(G_GU?INT64_CONSTANT.*##U?L)\)/\1L)/
s/(G_GU?INT64_(MODIFIER|FORMAT)) "l/\1 "ll/
s/(GLIB_SIZEOF_[A-Z_]+ +)8/\14/
/define G(U?LONG|S?SIZE)_TO_/s/64/32/
/G_VA_COPY_AS_ARRAY/d
