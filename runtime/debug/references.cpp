#include "runtime/debug/references.h"

#include <Block.h>
#include <objc/graft-debug.h>

#include "runtime/abi/capture_layout.h"
#include "runtime/abi/ivar_layout.h"
#include "runtime/abi/property_attributes.h"
#include "runtime/debug/names.h"
#include "runtime/debug/questions.h"
#include "runtime/model/ivars.h"
#include "runtime/object/associations.h"
#include "runtime/object/isa.h"
#include "runtime/object/queries.h"
#include "runtime/platform/hash_map.h"

namespace graft {
namespace {

using References = Vector<Reference>;

void *word_at(const void *base, size_t offset) {
  void *word = nullptr;
  std::memcpy(&word, static_cast<const char *>(base) + offset, sizeof word);
  return word;
}

void add_object(References &references, void *address, std::string link) {
  id object = static_cast<id>(address);
  if (is_in_memory(object) && load_isa(object).count() > 0) {
    references.push_back({{object}, std::move(link)});
  }
}

// An array or a struct has several words.
std::string link_for_ivar_at(const ClassDescription &description, size_t offset) {
  for (const objc_ivar &ivar : entries(description.ivars)) {
    const size_t within = ivar.offset ? offset - *ivar.offset : ivar.size;
    if (within >= ivar.size || !ivar.name) continue;
    if (ivar.size == sizeof(id)) return formatted(".%s", ivar.name);
    return formatted(".%s[%zu]", ivar.name, within / sizeof(id));
  }
  return formatted(".(offset %zu)", offset);
}

void add_arc_ivars(References &references, id object, const ClassDescription &description) {
  for_each_marked_word(description.strong_ivar_layout, [&](size_t word) {
    const size_t offset = (first_layout_word(description) + word) * sizeof(id);
    add_object(references, word_at(object, offset), link_for_ivar_at(description, offset));
  });
}

// Without ARC, only a property says that an ivar owns its value.
void add_retaining_properties(References &references, id object, Class cls) {
  for (const objc_property &property : entries(description_of(cls).properties)) {
    bool retains = false;
    for (const auto &[name, value] : split_attributes(property.attributes)) {
      retains |= name == "&" || name == "C";
      if (!retains || name != "V") continue;
      const Guard guard(class_lock);
      if (Ivar ivar = find_ivar(cls, std::string(value).c_str())) {
        add_object(references, word_at(object, *ivar->offset), formatted(".%s", ivar->name));
      }
    }
  }
}

void add_captures(References &references, const Block &block) {
  // Without helpers nothing was retained, whatever the layout says.
  if (!(block.flags & Block::kHasHelpers) || !(block.flags & Block::kHasLayout)) return;
  const void *layout = word_at(block.descriptor + 1, sizeof(const char *));
  for_each_owning_capture(reinterpret_cast<uintptr_t>(layout),
                          [&](size_t offset, CapturedWord kind) {
                            void *captured = word_at(&block + 1, offset);
                            std::string link = formatted(".capture[%zu]", offset / sizeof(id));
                            if (kind == CapturedWord::kStrong)
                              return add_object(references, captured, std::move(link));
                            references.push_back({{captured, true}, std::move(link)});
                          });
}

bool is_heap_block(id object) {
  return class_of(object) == reinterpret_cast<Class>(_NSConcreteMallocBlock);
}

const std::string &name_of_block(id block) {
  static HashMap<void (*)(), std::string> names;
  std::string &name = names[reinterpret_cast<const Block *>(block)->invoke];
  if (name.empty()) {
    const char *function = ask<const char *>(block, "graft_functionName");
    name = function ? formatted("block(%s)", function) : "block";
  }
  return name;
}

}  // namespace

References references_of(id object) {
  References references;
  if (is_heap_block(object)) add_captures(references, *reinterpret_cast<const Block *>(object));
  for (Class cls = class_of(object); cls; cls = cls->superclass) {
    if (description_of(cls).flags & ClassDescription::kCompiledWithArc) {
      add_arc_ivars(references, object, description_of(cls));
    } else {
      add_retaining_properties(references, object, cls);
    }
  }

  References *found = &references;
  ask<void, graft_reference_visitor>(object,
                                     "graft_visitReferences:", ^(id target, const char *link) {
                                       add_object(*found, target, link);
                                     });

  for (const auto &[key, value, policy] : associations_of(object)) {
    if (policy == OBJC_ASSOCIATION_ASSIGN) continue;
    add_object(references, value, ".associated(" + name_of_association_key(key) + ")");
  }
  return references;
}

References references_of(const ByrefBox &box, uintptr_t layout) {
  References references;
  const size_t start = sizeof box + (box.layout_kind() == ByrefBox::kHasLayout ? sizeof layout : 0);
  for_each_owning_capture(layout, [&](size_t offset, CapturedWord /*kind*/) {
    add_object(references, word_at(&box, start + offset), "");
  });
  return references;
}

std::string name_of(Holder holder) {
  if (holder.is_box) return "__block variable";
  if (is_heap_block(holder.object())) return name_of_block(holder.object());
  // Key-value observing's subclass, like others made at run time, hides itself.
  Class cls = class_of(holder.object());
  return name_of(has(cls, kAllocatedAtRunTime) ? apparent_class(holder.object()) : cls);
}

}  // namespace graft
