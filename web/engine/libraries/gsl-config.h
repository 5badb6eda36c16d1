// What GSL's own build would find out about Emscripten's C library.
#define HAVE_DECL_ISFINITE 1
#define HAVE_DECL_ISINF 1
#define HAVE_DECL_ISNAN 1
#define HAVE_IEEE_COMPARISONS 1
#define HAVE_INLINE 1
#define GSL_COERCE_DBL(x) (x)
#define RETURN_IF_NULL(x)                                                                          \
    if (!(x)) {                                                                                    \
        return;                                                                                    \
    }
#define DISCARD_POINTER(p) (void)(p)
