// The hottest entry points exist twice: in this library, and as a hidden copy that the start object
// brings into every image. A direct call costs about half as much as one into another library.
//
// Both copies are compiled from messengers.S and api/lifetime_api.cpp, the local one with
// GRAFT_LOCAL_COPY defined. So programs contain the layout of the isa, the class flags, the method
// cache, the thread state, the pool stack, the spare cells and the way to a weak slot's lock, and
// changing any of those needs a new major version of the library.
#pragma once

// Exports an internal that the local copies use, under a plain C name.
#define SHARED_WITH_LOCAL_COPY(name) __asm__("graft_" #name) __attribute__((visibility("default")))
