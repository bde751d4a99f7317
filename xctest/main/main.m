// The main() of a test program.
#include <XCTest/graft.h>

int main(int argc, char **argv) { return graft_runTests(argc, argv); }
