// Random operations on the runtime, each checked against a simple model.
#include <rapidcheck.h>

#include <algorithm>
#include <array>
#include <map>
#include <string>
#include <utility>
#include <vector>

#include "tests/runtime/support/support.h"

namespace {

// An operation is three numbers: what to do, and two that pick what to do it to.
using Operation = std::array<uint8_t, 3>;

template <typename Model>
bool holds_for_random_operations() {
  return rc::check([] {
    const auto byte = rc::gen::resize(100, rc::gen::arbitrary<uint8_t>());
    Model model;
    for (const Operation &operation :
         *rc::gen::container<std::vector<Operation>>(rc::gen::container<Operation>(byte))) {
      model.apply(operation[0], operation[1], operation[2]);
      RC_ASSERT(model.agrees());
    }
  });
}

// A tree of classes, in which each method answers a number of its own.
class Hierarchy {
 public:
  Hierarchy() { add_class(kNoParent); }

  ~Hierarchy() {
    for (; !nodes_.empty(); nodes_.pop_back()) {
      [nodes_.back().instance release];
      objc_disposeClassPair(nodes_.back().cls);
    }
    for (const IMP imp : imps_) imp_removeBlock(imp);
  }

  void apply(unsigned kind, unsigned first, unsigned second) {
    const size_t index = first % nodes_.size();
    Node &node = nodes_[index];
    const SEL name = selector(second);
    switch (kind % 5) {
      case 0:
        add_class(index);
        break;
      case 1: {
        const bool added = class_addMethod(node.cls, name, next_imp(), "q@:");
        RC_ASSERT(added == node.answers.emplace(name, imps_.size()).second);
        break;
      }
      case 2: {
        const bool replaced = class_replaceMethod(node.cls, name, next_imp(), "q@:") != nullptr;
        RC_ASSERT(replaced != node.answers.insert_or_assign(name, imps_.size()).second);
        break;
      }
      case 3:
        method_setImplementation(class_getInstanceMethod(node.cls, name), next_imp());
        if (size_t *answer = find(index, name)) *answer = imps_.size();
        break;
      default:
        exchange(index, name, second % nodes_.size(), selector(first));
    }
  }

  // Asking also warms every cache, with hits and with misses.
  bool agrees() {
    for (size_t index = 0; index < nodes_.size(); index++) {
      for (unsigned number = 0; number < kSelectors; number++) {
        const id instance = nodes_[index].instance;
        const SEL name = selector(number);
        const size_t *answer = find(index, name);
        if ([instance respondsToSelector:name] != (answer != nullptr)) return false;
        if (answer && size_t(send_for_number(instance, name)) != *answer) return false;
      }
    }
    return true;
  }

 private:
  static constexpr size_t kNoParent = SIZE_MAX;
  static constexpr unsigned kSelectors = 7;

  struct Node {
    size_t parent;
    Class cls;
    id instance;
    std::map<SEL, size_t> answers;
  };

  static SEL selector(unsigned number) {
    return sel_registerName(std::array{char('a' + number % kSelectors), '\0'}.data());
  }

  void add_class(size_t parent) {
    const Class cls = make_subclass(parent == kNoParent ? [NSObject class] : nodes_[parent].cls,
                                    ("Node" + std::to_string(nodes_.size())).c_str());
    nodes_.push_back({parent, cls, [cls new], {}});
  }

  IMP next_imp() { return imps_.emplace_back(imp_returning(long(imps_.size()) + 1)); }

  size_t *find(size_t index, SEL name) {
    for (; index != kNoParent; index = nodes_[index].parent) {
      if (nodes_[index].answers.contains(name)) return &nodes_[index].answers[name];
    }
    return nullptr;
  }

  void exchange(size_t left, SEL left_name, size_t right, SEL right_name) {
    method_exchangeImplementations(class_getInstanceMethod(nodes_[left].cls, left_name),
                                   class_getInstanceMethod(nodes_[right].cls, right_name));
    size_t *left_answer = find(left, left_name);
    size_t *right_answer = find(right, right_name);
    if (left_answer && right_answer) std::swap(*left_answer, *right_answer);
  }

  std::vector<Node> nodes_;
  std::vector<IMP> imps_;
};

// Objects held by plain references, pools and associations, and watched by weak variables.
class Ownership {
 public:
  Ownership() { push_pool(); }

  ~Ownership() {
    objc_autoreleasePoolPop(pools_.front().token);
    for (Object &object : objects_) {
      for (; object.owned > 0; object.owned--) objc_release(object.pointer);
    }
    for (id &variable : variables_) objc_destroyWeak(&variable);
  }

  void apply(unsigned kind, unsigned first, unsigned second) {
    const size_t index = first % kObjects;
    Object &object = objects_[index];
    if (object.count == 0) return create(object);
    switch (kind % 9) {
      case 0:
        objc_retain(object.pointer);
        object.owned++;
        object.count++;
        break;
      case 1:
      case 2:
        release(index, second % 8 == 0);
        break;
      case 3:
        objc_retainAutorelease(object.pointer);
        object.count++;
        pools_.back().held.push_back(index);
        break;
      case 4:
        push_pool();
        break;
      case 5:
        pop_pools_from(second % pools_.size());
        break;
      case 6:
        associate(index, second % kObjects);
        break;
      default:
        objc_storeWeak(&variables_[second % kVariables], object.pointer);
        targets_[second % kVariables] = &object;
    }
  }

  bool agrees() {
    for (const Object &object : objects_) {
      if (object.alive != (object.count > 0)) return false;
      if (object.alive && [object.pointer retainCount] != object.count) return false;
    }
    for (size_t i = 0; i < kVariables; i++) {
      const id loaded = objc_loadWeakRetained(&variables_[i]);
      objc_release(loaded);
      if (loaded != (targets_[i] ? targets_[i]->pointer : nil)) return false;
    }
    return true;
  }

 private:
  static constexpr size_t kObjects = 4;
  static constexpr size_t kVariables = 6;

  struct Object {
    Tracked *pointer = nil;
    bool alive = false;  // What -dealloc says.
    size_t count = 0;    // What the model says.
    size_t owned = 0;    // The plain references among them.
    Object *associated = nullptr;
  };

  struct Pool {
    void *token;
    std::vector<size_t> held;
  };

  static void create(Object &object) {
    object = {[Tracked new], true, 1, 1, nullptr};
    bool *alive = &object.alive;
    object.pointer.farewell = ^(id) {
      *alive = false;
    };
  }

  void release(size_t index, bool on_another_thread) {
    Object &object = objects_[index];
    if (object.owned == 0) return;
    object.owned--;
    __unsafe_unretained const id pointer = object.pointer;
    void (^release)() = ^{
      objc_release(pointer);
    };
    on_another_thread ? on_thread(release) : release();
    drop(&object);
  }

  // An object holds only a later one, so there is no cycle.
  void associate(size_t owner, size_t value) {
    if (value <= owner || objects_[value].count == 0) return;
    objc_setAssociatedObject(objects_[owner].pointer, this, objects_[value].pointer,
                             OBJC_ASSOCIATION_RETAIN);
    objects_[value].count++;
    drop(std::exchange(objects_[owner].associated, &objects_[value]));
  }

  void push_pool() { pools_.push_back({objc_autoreleasePoolPush(), {}}); }

  void pop_pools_from(size_t depth) {
    objc_autoreleasePoolPop(pools_[depth].token);
    for (; pools_.size() > depth; pools_.pop_back()) {
      for (const size_t index : pools_.back().held) drop(&objects_[index]);
    }
    if (pools_.empty()) push_pool();
  }

  void drop(Object *object) {
    for (; object && --object->count == 0; object = object->associated) {
      for (Object *&target : targets_) target = target == object ? nullptr : target;
    }
  }

  std::array<Object, kObjects> objects_;
  std::array<id, kVariables> variables_{};
  std::array<Object *, kVariables> targets_{};
  std::vector<Pool> pools_;
};

// Objects of many sizes are made in every way, change class and die. Each is zero when new, and is
// then filled with a byte of its own, which no other object's birth or death may disturb.
class Memory {
 public:
  Memory() {
    for (size_t i = 0; i < classes_.size(); i++) {
      const std::string name = "Sized" + std::to_string(i);
      classes_[i] = objc_allocateClassPair([NSObject class], name.c_str(), 0);
      class_addIvar(classes_[i], "bytes", i * 24, 0, "c");
      objc_registerClassPair(classes_[i]);
    }
  }

  ~Memory() {
    for (const Object &object : objects_) [object.pointer release];
    for (Class cls : classes_) objc_disposeClassPair(cls);
  }

  void apply(unsigned kind, unsigned first, unsigned second) {
    Object &object = objects_[first % objects_.size()];
    Class cls = classes_[second % classes_.size()];
    if (kind % 8 == 0) {
      object_setClass(object.pointer, cls);
      return;
    }
    [object.pointer release];
    const size_t extra = kind % 8 == 1 ? kind / 2 : 0;
    object.pointer = kind % 8 < 3 ? class_createInstance(cls, extra) : [[cls alloc] init];
    object.size = class_getInstanceSize(cls) + extra;
    object.filling = 0;
    all_began_zeroed_ &= object.is_intact();
    object.filling = static_cast<char>(first | 1U);
    memset(object.bytes(), object.filling, object.size - sizeof(Class));
  }

  bool agrees() const {
    return all_began_zeroed_ && std::all_of(objects_.begin(), objects_.end(),
                                            [](const Object &each) { return each.is_intact(); });
  }

 private:
  struct Object {
    char *bytes() const { return reinterpret_cast<char *>(pointer) + sizeof(Class); }
    bool is_intact() const {
      return !pointer || std::all_of(bytes(), bytes() + size - sizeof(Class),
                                     [this](char each) { return each == filling; });
    }

    id pointer = nil;
    size_t size = 0;
    char filling = 0;
  };

  std::array<Class, 7> classes_{};
  std::array<Object, 24> objects_;
  bool all_began_zeroed_ = true;
};

// One object gains and loses weak references and associations, in runs long enough to outgrow any
// small table.
class Crowd {
 public:
  ~Crowd() {
    for (id &variable : variables_) objc_destroyWeak(&variable);
    [host_ release];
  }

  void apply(unsigned kind, unsigned first, unsigned length) {
    if (kind % 16 == 0) return replace_host();
    const bool adds = kind % 3 != 0;
    for (size_t step = 0; step < length % 40; step++) {
      const size_t index = (first + step) % kSize;
      is_set_[index] = adds;
      objc_storeWeak(&variables_[index], adds ? host_ : nil);
      objc_setAssociatedObject(host_, &is_set_[index], adds ? value_for(index) : nil,
                               OBJC_ASSOCIATION_ASSIGN);
      // A variable that is no longer registered must be left alone when the host dies.
      bystanders_[index] = !adds;
    }
  }

  bool agrees() const {
    for (size_t index = 0; index < kSize; index++) {
      const bool is_set = is_set_[index];
      if (variables_[index] != (is_set ? host_ : nil)) return false;
      if (objc_getAssociatedObject(host_, &is_set_[index]) != (is_set ? value_for(index) : nil)) {
        return false;
      }
    }
    return spared_bystanders_;
  }

 private:
  static constexpr size_t kSize = 96;

  id value_for(size_t index) const { return (id)&variables_[index]; }

  void replace_host() {
    for (size_t i = 0; i < kSize; i++) variables_[i] = bystanders_[i] ? host_ : variables_[i];
    const id dead = std::exchange(host_, [NSObject new]);
    [dead release];
    for (size_t i = 0; i < kSize; i++) {
      if (bystanders_[i]) spared_bystanders_ &= std::exchange(variables_[i], nil) == dead;
    }
    is_set_ = bystanders_ = {};
  }

  id host_ = [NSObject new];
  std::array<id, kSize> variables_{};
  std::array<bool, kSize> is_set_{};
  std::array<bool, kSize> bystanders_{};
  bool spared_bystanders_ = true;
};

}  // namespace

TEST(an_object_keeps_track_of_many_weak_variables_and_associations) {
  CHECK(holds_for_random_operations<Crowd>());
}

TEST(objects_get_zeroed_memory_of_their_own_whatever_came_before) {
  CHECK(holds_for_random_operations<Memory>());
}

TEST(sends_follow_any_mix_of_subclassing_adding_and_swizzling) {
  CHECK(holds_for_random_operations<Hierarchy>());
}

TEST(counts_and_weak_variables_follow_any_mix_of_owners) {
  CHECK(holds_for_random_operations<Ownership>());
}
