// The setters and to-many accessors of notifying classes.
#include "foundation/invocation/type_encoding.h"
#include "foundation/key_value/accessors.h"
#include "foundation/key_value/to_many.h"
#include "foundation/observing/announce.h"
#include "foundation/observing/notifying_class.h"

namespace graft {
namespace {

// An accessor gets its key from the block and not from _cmd, which hooking libraries rename.

template <typename Value>
IMP make_notifying_setter(const AccessorOverride *setter) {
  return imp_implementationWithBlock(^(id receiver, Value value) {
    announce_around(receiver, setter->key.get(), kSetting, [&] { setter->call(receiver, value); });
  });
}

template <typename Scalar, size_t kCount>
struct StructOf {
  Scalar fields[kCount];
};

// A setter only passes its argument on, so one C++ type serves for all that are passed alike.
NotifyingClass::MakeImplementation choose_notifying_setter(Method method) {
  if (*skip_type_qualifiers(method_getTypeEncoding(method)) != _C_VOID) return nullptr;
  EncodedType type = parse_type(last_argument_type(method));
  if (type.code == _C_FLT) return make_notifying_setter<float>;
  if (type.code == _C_DBL) return make_notifying_setter<double>;
  if (type.code == _C_LNG_DBL) return make_notifying_setter<long double>;
  if (type.code == _C_ARY_B) return make_notifying_setter<uint64_t>;
  if (type.scalars.floating_sizes == 0) {
    if (type.size <= 8) return make_notifying_setter<uint64_t>;
    if (type.size <= 16) return make_notifying_setter<StructOf<uint64_t, 2>>;
  } else if (type.scalars.floating_sizes == sizeof(double) && !type.scalars.has_integers) {
    if (type.size == 16) return make_notifying_setter<StructOf<double, 2>>;
    if (type.size == 32) return make_notifying_setter<StructOf<double, 4>>;
  }
  return nullptr;
}

NSIndexSet *as_index_set(NSIndexSet *indexes) { return indexes; }
NSIndexSet *as_index_set(NSUInteger index) { return [NSIndexSet indexSetWithIndex:index]; }

template <typename Position, typename... Arguments>
void edit_at_position(const AccessorOverride *accessor, NSKeyValueChange kind, Position position,
                      id receiver, Arguments... arguments) {
  announce_enclosing(receiver, accessor->key.get(),
                     Mutation::at_indexes(kind, as_index_set(position)),
                     [&] { accessor->call(receiver, arguments...); });
}

template <typename Position>
IMP make_notifying_insertion(const AccessorOverride *accessor) {
  return imp_implementationWithBlock(^(id receiver, id inserted, Position position) {
    edit_at_position(accessor, NSKeyValueChangeInsertion, position, receiver, inserted, position);
  });
}

template <typename Position>
IMP make_notifying_removal(const AccessorOverride *accessor) {
  return imp_implementationWithBlock(^(id receiver, Position position) {
    edit_at_position(accessor, NSKeyValueChangeRemoval, position, receiver, position);
  });
}

template <typename Position>
IMP make_notifying_replacement(const AccessorOverride *accessor) {
  return imp_implementationWithBlock(^(id receiver, Position position, id replacement) {
    edit_at_position(accessor, NSKeyValueChangeReplacement, position, receiver, position,
                     replacement);
  });
}

template <NSKeyValueSetMutationKind kKind, bool kTakesOneMember>
IMP make_notifying_set_accessor(const AccessorOverride *accessor) {
  return imp_implementationWithBlock(^(id receiver, id argument) {
    NSSet *members = kTakesOneMember ? [NSSet setWithObjects:argument, nil] : argument;
    announce_enclosing(receiver, accessor->key.get(), Mutation::of_set(kKind, members),
                       [&] { accessor->call(receiver, argument); });
  });
}

}  // namespace

void override_accessors(NotifyingClass &notifying, NSString *key, const MemberSearch &search) {
  auto add = [&](SEL selector, NotifyingClass::MakeImplementation make) {
    notifying.add_override(selector, key, make);
  };
  Method setter = find_setter_method(search);
  // An override could not pass such an argument on intact.
  if (setter && !misdescribes_arguments(method_getTypeEncoding(setter)))
    add(method_getName(setter), choose_notifying_setter(setter));

  ToManyWriters writers(search);
  add(writers.insert_one, make_notifying_insertion<NSUInteger>);
  add(writers.insert_many, make_notifying_insertion<NSIndexSet *>);
  add(writers.remove_one, make_notifying_removal<NSUInteger>);
  add(writers.remove_many, make_notifying_removal<NSIndexSet *>);
  add(writers.replace_one, make_notifying_replacement<NSUInteger>);
  add(writers.replace_many, make_notifying_replacement<NSIndexSet *>);

  // Alone, a method such as -addScore: is unlikely to be about a set.
  if (!writers.can_edit_members()) return;
  add(writers.add_member, make_notifying_set_accessor<NSKeyValueUnionSetMutation, true>);
  add(writers.add_members, make_notifying_set_accessor<NSKeyValueUnionSetMutation, false>);
  add(writers.remove_member, make_notifying_set_accessor<NSKeyValueMinusSetMutation, true>);
  add(writers.remove_members, make_notifying_set_accessor<NSKeyValueMinusSetMutation, false>);
  add(writers.intersect, make_notifying_set_accessor<NSKeyValueIntersectSetMutation, false>);
}

}  // namespace graft
