// The start object. Clang emits no registration code for Apple's ABI, so this is linked into every
// executable and library that holds Objective-C, to tell the runtime where its metadata is.
#include "runtime/abi/image_sections.h"

// The linker defines these bounds for each section that exists. Hidden, they are this image's own.
// Each section is made here, empty, or GNU ld would take another library's bounds and fail.
#define DECLARE_BOUNDS(Entry, section)                                         \
  asm(".pushsection " #section ", \"aw\", %progbits\n.balign 8\n.popsection"); \
  [[gnu::weak, gnu::visibility("hidden")]] extern Entry section##_first[] asm( \
      "__start_" #section);                                                    \
  [[gnu::weak, gnu::visibility("hidden")]] extern Entry section##_last[] asm("__stop_" #section)
#define BOUNDS(section) {section##_first, section##_last}

DECLARE_BOUNDS(SEL, objc_selrefs);
DECLARE_BOUNDS(Class, objc_classlist);
DECLARE_BOUNDS(Class, objc_nlclslist);
DECLARE_BOUNDS(Class, objc_classrefs);
DECLARE_BOUNDS(Class, objc_superrefs);
DECLARE_BOUNDS(Category, objc_catlist);
DECLARE_BOUNDS(Category, objc_nlcatlist);
DECLARE_BOUNDS(graft::ProtocolDescription *, objc_protolist);
DECLARE_BOUNDS(graft::ProtocolDescription *, objc_protorefs);

namespace {

[[gnu::used]] constinit const graft::ImageSections kSections asm("graft_image_sections") = {
    .selector_references = BOUNDS(objc_selrefs),
    .classes = BOUNDS(objc_classlist),
    .classes_with_load = BOUNDS(objc_nlclslist),
    .class_references = BOUNDS(objc_classrefs),
    .super_references = BOUNDS(objc_superrefs),
    .categories = BOUNDS(objc_catlist),
    .categories_with_load = BOUNDS(objc_nlcatlist),
    .protocols = BOUNDS(objc_protolist),
    .protocol_references = BOUNDS(objc_protorefs),
};

// After a sanitizer's constructor, and before any that a program may declare (101 and up).
[[gnu::constructor(50)]] void start_image() { graft_startImage(&kSections); }

}  // namespace

// The note lets the runtime find this image before its constructor has run.
asm(".pushsection .note.graft, \"a\", %note\n"
    ".balign 4\n"
    ".long 2f - 1f, 4, 1\n"
    "1: .asciz \"" GRAFT_NOTE_NAME
    "\"\n"
    "2: .balign 4\n"
    ".long graft_image_sections - .\n"
    ".popsection");
