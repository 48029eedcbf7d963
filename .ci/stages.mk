# The stages of .ci/run, and which must wait for which. To run one: make -f .ci/stages.mk asan
SHELL := bash
stages := tests asan tsan python page proofs lint
.PHONY: all $(stages)
all: $(stages)

stage = echo "== $@"; TIMEFORMAT="== $@ took %0R s, and %0U + %0S s of CPU"; unset MAKEFLAGS; time

tests:
	$(stage) scripts/test

asan tsan:
	$(stage) scripts/sanitize $@

page: tests
	$(stage) RECKON_BUILD=$(CURDIR)/build-release scripts/playground test

# It writes the Python package again, so it waits for those tests. It is the last to start, so it takes all the cores.
lint: python
	$(stage) env -u CMAKE_BUILD_PARALLEL_LEVEL scripts/lint

proofs: tests
	$(stage) (scripts/prove && pytest-3 -q tests/proofs)

python: tests
	$(stage) scripts/test-python
