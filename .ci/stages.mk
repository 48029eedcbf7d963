# The stages of .ci/run, and which must wait for which. To run one: make -f .ci/stages.mk asan
SHELL := bash
# In the order in which they start, which leaves a short one for the end.
stages := tests asan python page proofs lint tsan
.PHONY: all $(stages)
all: $(stages)

stage = echo "== $@"; TIMEFORMAT="== $@ took %0R s, and %0U + %0S s of CPU"; unset MAKEFLAGS; time

tests:
	$(stage) scripts/test

asan tsan:
	$(stage) scripts/sanitize $@

page: tests
	$(stage) RECKON_BUILD=$(CURDIR)/build-release scripts/playground test

# It writes the Python package again.
lint: python
	$(stage) scripts/lint

proofs: tests
	$(stage) (scripts/prove && pytest-3 -q tests/proofs)

python: tests
	$(stage) scripts/test-python
