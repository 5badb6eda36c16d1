# Compiles the engine into build/web/. scripts/build-web.sh runs it in the project's folder, and sets
# CC, LIBRARIES and VERSION.
out := build/web
sources := $(filter-out analysis/render/gnuplot.c,$(shell find sim analysis -name '*.c' | LC_ALL=C sort)) \
    cli/arguments.c $(sort $(wildcard web/engine/*.c))
objects := $(sources:%.c=$(out)/%.o)

# The functions that portability.c replaces.
wrapped := g_array_sort g_ptr_array_sort g_list_free_full g_slist_free_full

flags := -std=c17 -O2 -msimd128 -ffp-contract=off -fno-math-errno -Wall -Wshorten-64-to-32 \
    -Wno-unknown-pragmas -DNDEBUG -D_XOPEN_SOURCE=700 -I. -Iweb/engine/include \
    -isystem $(out)/libraries/include -DDBM24_VERSION='"$(VERSION)"' -DDBM24_HOME='"/dbm24"'

# At -O2 the linker's own optimiser would add a minute to every build.
$(out)/engine.js: $(objects) $(out)/settings
	emcc -O1 -msimd128 -o $@ $(objects) $(out)/libraries/libraries.a $(wrapped:%=-Wl,--wrap=%) \
	    --no-entry -sMODULARIZE -sEXPORT_NAME=startEngine -sENVIRONMENT=worker -sDYNAMIC_EXECUTION=0 \
	    -sWASM_BIGINT -sTOTAL_STACK=8MB -sINITIAL_MEMORY=32MB -sALLOW_MEMORY_GROWTH -sALLOW_TABLE_GROWTH \
	    -sEXPORTED_FUNCTIONS=_engine_work,_free \
	    -sEXPORTED_RUNTIME_METHODS=FS,addFunction,allocateUTF8,UTF8ToString

$(out)/%.o: %.c $(out)/settings
	mkdir -p $(@D)
	$(CC) $(flags) -MMD -MP -c -o $@ $<

# Everything is compiled again when the version, the libraries or this file changes. The link
# keeps the cache's path out of the commands, so that checkouts can share a ccache.
$(out)/settings: always
	mkdir -p $(@D)
	ln -sfn '$(LIBRARIES)' $(out)/libraries
	echo '$(VERSION) $(LIBRARIES)' | cat - web/engine/Makefile >$@.new
	cmp -s $@.new $@ || cp $@.new $@

.PHONY: always
-include $(objects:.o=.d)
