# Compiles the parts of the libraries that the engine calls into libraries.a, with their headers in
# include/. scripts/build-web.sh runs it in a folder of their unpatched Debian sources, and sets CC.
# If the engine stops linking for want of a library's function, add that function's file here.
here := $(dir $(lastword $(MAKEFILE_LIST)))
in = $(wildcard $(addprefix $1/,$(addsuffix .c,$2)))

glib := $(call in,glib2.0/glib,garcbox garray gatomic gbase64 gbitlock gbytes gcharset gchecksum \
    gconvert gdataset gdir genviron gerror gfileutils ggettext ghash ghostutils glib-init glist gmain \
    gmappedfile gmarkup gmem gmessages goption gpattern gprintf gqsort gquark gqueue grand grcbox \
    grefcount gregex gshell gslice gslist gstdio gstrfuncs gstring gstringchunk gstrvbuilder \
    gtestutils gthread gthread-posix gtranslit gtree gunidecomp guniprop guri gutf8 gutils \
    libcharset/localcharset)
pcre := $(call in,pcre2/src,$(addprefix pcre2_,auto_possess chartables compile config context \
    dfa_match error extuni find_bracket jit_compile match match_data newline ord2utf pattern_info \
    script_run string_utils study substring tables ucd valid_utf xclass)) pcre2/src/pcre2_chartables.c
yaml := $(call in,libyaml/src,*)
jansson := $(call in,jansson/src,*)
cmark := $(filter-out %/main.c,$(call in,cmark-gfm,src/* extensions/*))
glpk := $(call in,glpk/src,api/prob* api/advbas api/cpxbas bflib/* draft/bf[dx] draft/glpapi0[679] \
    draft/glpapi12 draft/glpscl env/* misc/avl misc/dmp misc/fvs misc/gcd misc/jd misc/mc13d \
    misc/mc21a misc/rng misc/round2n misc/triang npp/npp[1-5] simplex/*)
gsl := $(filter-out gsl/%/test.c,$(call in,gsl,blas/blas block/init err/* sys/* complex/math \
    cblas/d[a-z]* cblas/idamax cblas/xerbla linalg/cholesky linalg/invtri linalg/trimult \
    $(addprefix cdf/,beta chisq chisqinv gamma gammainv gauss gaussinv hypergeometric logistic \
        poisson tdist tdistinv) \
    $(addprefix matrix/,copy getset init matrix rowcol submatrix swap) \
    $(addprefix randist/,binomial gamma gauss hyperg tdist) roots/brent roots/convergence roots/fsolver \
    sort/sortvec $(addprefix specfunc/,beta elementary erfc exp expint gamma gamma_inc log psi trig zeta) \
    $(addprefix statistics/,covariance mean median minmax quantiles select variance) \
    $(addprefix vector/,copy init oper subvector swap vector view)))
objects := $(patsubst %.c,%.o,$(sort $(glib) $(pcre) $(yaml) $(jansson) $(cmark) $(glpk) $(gsl)) \
    libcsv/libcsv.c)

CFLAGS := -O2 -w -ffp-contract=off -Iinclude
glib2.0/%.o: CFLAGS += -Iglib2.0 -Iglib2.0/glib -DGLIB_COMPILATION -DG_LOG_DOMAIN='"GLib"' \
    -D__GCC_HAVE_SYNC_COMPARE_AND_SWAP_4
pcre2/%.o: CFLAGS += -DHAVE_CONFIG_H -DHAVE_MEMMOVE -DPCRE2_CODE_UNIT_WIDTH=8 -DSUPPORT_UNICODE
libyaml/%.o: CFLAGS += -DYAML_VERSION_STRING='""' $(foreach n,MAJOR MINOR PATCH,-DYAML_VERSION_$n=0)
jansson/%.o: CFLAGS += -DHAVE_STDINT_H -DHAVE_UNISTD_H
cmark-gfm/%.o: CFLAGS += -Icmark-gfm/src
glpk/%.o: CFLAGS += -Os $(addprefix -I,$(wildcard glpk/src/*/))
gsl/%.o: CFLAGS += -Os -Igsl

libraries.a: $(objects) | notices.txt
	emar qcs $@.new $^ && mv $@.new $@

$(objects): | include

notices.txt:
	echo 'dbm24 is under the GNU GPL. It holds GLib and libcsv (GNU LGPL), GSL and GLPK (GNU GPL),' >$@
	echo 'Emscripten and musl (MIT licence), and the following, all from the sources in Debian.' >>$@
	tail -n +1 pcre2/LICENCE libyaml/License jansson/LICENSE cmark-gfm/COPYING >>$@

pcre2/src/pcre2_chartables.c:
	cp $@.dist $@

include:
	rm -rf new && mkdir -p new/gsl new/glib/deprecated
	cp glib2.0/glib/*.h new/glib && cp glib2.0/glib/deprecated/*.h new/glib/deprecated
	cp glib2.0/glib/glib.h libyaml/include/yaml.h jansson/src/jansson.h libcsv/csv.h glpk/src/glpk.h \
	    cmark-gfm/*/cmark-gfm*.h new
	cp gsl/gsl_*.h gsl/*/gsl_*.h new/gsl
	cp $(here)glib-config.h glib2.0/config.h
	sed -E -f $(here)glibconfig.sed $$(pkg-config --variable=libdir glib-2.0)/glib-2.0/include/glibconfig.h \
	    >new/glibconfig.h
	cp pcre2/src/config.h.generic pcre2/src/config.h && cp pcre2/src/pcre2.h.generic new/pcre2.h
	sed 's/@json_inline@/inline/; s/@json_have_long_long@/1/; s/@json_[a-z_]*@/0/' \
	    jansson/src/jansson_config.h.in >new/jansson_config.h
	echo '#define INITIAL_HASHTABLE_ORDER 3' >jansson/src/jansson_private_config.h
	sed 's/#cmakedefine/#define/' cmark-gfm/src/config.h.in >cmark-gfm/src/config.h
	sed 's/@[A-Z_]*@/0/g' cmark-gfm/src/cmark-gfm_version.h.in >new/cmark-gfm_version.h
	echo '#define CMARK_GFM_EXPORT' >new/cmark-gfm_export.h
	echo '#define CMARK_GFM_EXTENSIONS_EXPORT' >new/cmark-gfm-extensions_export.h
	cp $(here)gsl-config.h gsl/config.h
	mv new $@
