#include "runtime/loader/registration.h"

#include "runtime/model/categories.h"
#include "runtime/model/class_table.h"
#include "runtime/model/protocols.h"
#include "runtime/platform/diagnostics.h"

namespace graft {
namespace {

constinit bool some_class_is_absent GUARDED_BY(class_lock) = false;

void warn_of_duplicate(Class first, Class second, const Image &image) REQUIRES(class_lock) {
  const Image *first_image = image_containing(first);
  report(options.duplicate_classes,
         "Class %s is implemented in both %s (%p) and %s (%p). This may cause spurious casting "
         "failures and mysterious crashes. One of the duplicates must be removed or renamed.",
         name_of(first), first_image ? first_image->name : "??", static_cast<void *>(first),
         image.name, static_cast<void *>(second));
}

void register_classes(const Image &image) REQUIRES(class_lock) {
  for (Class cls : image.sections->classes) {
    if (is_absent(cls)) {
      some_class_is_absent = true;
      continue;
    }
    description_of(cls->isa).sole_instance = cls;
    // The dynamic linker may already have bound both definitions to the first, so they can be
    // equal.
    if (Class existing = add_class_unless_present(cls)) warn_of_duplicate(existing, cls, image);
  }
}

void register_definitions(const Image &image) REQUIRES(class_lock) {
  for (SEL &reference : image.sections->selector_references) {
    reference = register_selector(name_of(reference));
  }
  for (ProtocolDescription *protocol : image.sections->protocols) register_protocol(protocol);
  register_classes(image);
}

void redirect_references(const ImageSections &sections) REQUIRES(class_lock) {
  for (ProtocolDescription *&reference : sections.protocol_references) {
    reference = canonical(reference);
  }
  if (!some_class_is_absent) return;
  for (const Section<Class> &references : {sections.class_references, sections.super_references}) {
    for (Class &reference : references) {
      if (is_absent(reference)) reference = nullptr;
    }
  }
}

}  // namespace

bool is_absent(Class cls) {
  while (cls && cls->superclass) cls = cls->superclass;
  return !cls || !(description_of(cls).flags & ClassDescription::kRoot);
}

void register_new_images() {
  const Vector<Image> loaded = find_loaded_images();
  const Guard guard(class_lock);
  const size_t first_new = known_images.size();
  for (const Image &image : loaded) {
    if (image_containing(image.sections)) continue;
    known_images.push_back(create<Image>(image));
    register_definitions(image);
  }
  for (const Image *image : std::span(known_images).subspan(first_new)) {
    redirect_references(*image->sections);
  }
}

void register_categories(const Image &image) {
  const Guard guard(class_lock);
  for (Category category : image.sections->categories) {
    if (!is_absent(category->cls)) add_category(category);
  }
}

}  // namespace graft
