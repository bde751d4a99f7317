// What an image's start object tells the runtime: where the linker put the image's metadata.
#pragma once

#include <objc/runtime.h>

namespace graft {

struct ProtocolDescription;

template <typename Entry>
struct Section {
  Entry *first;
  Entry *last;

  Entry *begin() const { return first; }
  Entry *end() const { return last; }
};

struct ImageSections {
  Section<SEL> selector_references;
  Section<Class> classes;
  Section<Class> classes_with_load;
  Section<Class> class_references;
  Section<Class> super_references;
  Section<Category> categories;
  Section<Category> categories_with_load;
  Section<ProtocolDescription *> protocols;
  Section<ProtocolDescription *> protocol_references;
};

}  // namespace graft

// An ELF note of this name holds the distance from its contents to the image's ImageSections.
#define GRAFT_NOTE_NAME "Graft"

// Each image calls this before its other constructors.
OBJC_EXPORT void graft_startImage(const graft::ImageSections *sections);
