// Random key paths and random object graphs, against simple models.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>
#include <rapidcheck.h>

#include <array>

#include "tests/support/test.h"

@interface GraphNode : NSObject
@property(nonatomic) int level;
@property(nonatomic, unsafe_unretained) GraphNode *left, *right;
@end

@implementation GraphNode

- (int)sum {
  return _level + _left.level;
}

+ (NSSet *)keyPathsForValuesAffectingSum {
  return [NSSet setWithObjects:@"level", @"left.level", nil];
}

@end

@interface GraphObserver : NSObject
@property(nonatomic) NSMutableArray *heard;
@end

@implementation GraphObserver
- (void)observeValueForKeyPath:(NSString *)path
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  [_heard addObject:@[ change[NSKeyValueChangeOldKey], change[NSKeyValueChangeNewKey] ]];
}
@end

namespace {

constexpr int kNodeCount = 4;
constexpr int kNoNode = kNodeCount;
enum Field { kLeft, kRight, kLevel, kFieldCount };
NSString *const kFieldNames[] = {@"left", @"right", @"level"};

// A link holds the index of a node.
using Graph = std::array<std::array<int, kFieldCount>, kNodeCount>;

int pick_below(int limit) { return *rc::gen::resize(rc::kNominalSize, rc::gen::inRange(0, limit)); }

struct Observation {
  int root = pick_below(kNodeCount);
  std::vector<int> links = std::vector<int>(pick_below(4));
  bool ends_in_sum = pick_below(2) != 0;
  GraphObserver *observer = [GraphObserver new];

  Observation() {
    for (int &link : links) link = pick_below(2);
  }

  NSString *path() const {
    NSMutableString *text = [NSMutableString string];
    for (int link : links) [text appendFormat:@"%@.", kFieldNames[link]];
    return [text stringByAppendingString:ends_in_sum ? @"sum" : @"level"];
  }

  // The path's value. Sets to 1 each field of `reads` that the value was computed from.
  id evaluate(const Graph &graph, Graph &reads) const {
    auto read = [&](int node, int field) {
      reads[node][field] = 1;
      return graph[node][field];
    };
    int node = root;
    for (int link : links) {
      node = read(node, link);
      if (node == kNoNode) return NSNull.null;
    }
    int left = ends_in_sum ? read(node, kLeft) : kNoNode;
    return @(read(node, kLevel) + (left == kNoNode ? 0 : read(left, kLevel)));
  }
};

class ObservedGraph {
 public:
  ObservedGraph() {
    for (int node = 0; node < kNodeCount; node++) {
      nodes_[node] = [GraphNode new];
      model_[node] = {kNoNode, kNoNode, 0};
    }
  }

  void add_observer() {
    Observation &added = observations_.emplace_back();
    [nodes_[added.root] addObserver:added.observer
                         forKeyPath:added.path()
                            options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew
                            context:nullptr];
  }

  void remove_observer() {
    if (observations_.empty()) return;
    auto removed = observations_.begin() + pick_below(static_cast<int>(observations_.size()));
    [nodes_[removed->root] removeObserver:removed->observer forKeyPath:removed->path()];
    observations_.erase(removed);
  }

  // An observer hears once of a write to a field that its value was computed from, and of no other.
  void write_field() {
    int node = pick_below(kNodeCount);
    int field = pick_below(kFieldCount);
    int value = pick_below(kNodeCount + 1);
    Graph before = model_;
    model_[node][field] = value;
    for (Observation &each : observations_) each.observer.heard = [NSMutableArray array];
    [nodes_[node] setValue:field == kLevel ? (id) @(value) : nodes_[value]
                    forKey:kFieldNames[field]];

    for (Observation &each : observations_) {
      Graph reads{}, ignored{};
      NSArray *change = @[ each.evaluate(before, reads), each.evaluate(model_, ignored) ];
      bool heard_right = [each.observer.heard isEqual:reads[node][field] ? @[ change ] : @[]];
      RC_ASSERT(heard_right);
    }
  }

  // Exactly the objects that some observed value is computed from are in the notifying class.
  void check_classes() const {
    Graph reads{};
    for (const Observation &each : observations_) each.evaluate(model_, reads);
    for (int node = 0; node < kNodeCount; node++) {
      bool is_read = reads[node] != Graph::value_type{};
      bool is_notifying = object_getClass(nodes_[node]) != [GraphNode class];
      RC_ASSERT(is_read == is_notifying);
    }
  }

 private:
  Graph model_{};
  GraphNode *nodes_[kNodeCount + 1] = {};
  std::vector<Observation> observations_;
};

}  // namespace

TEST(observers_of_a_random_graph_hear_what_a_model_predicts) {
  CHECK(rc::check([] {
    ObservedGraph graph;
    for (int steps = pick_below(80); steps > 0; steps--) {
      int action = pick_below(8);
      if (action < 2) graph.add_observer();
      if (action == 2) graph.remove_observer();
      if (action > 2) graph.write_field();
      graph.check_classes();
    }
  }));
}

TEST(a_key_path_raises_exactly_when_one_of_its_keys_is_empty) {
  CHECK(rc::check([] {
    NSMutableString *path = [NSMutableString stringWithString:pick_below(2) ? @"a." : @"."];
    for (int length = pick_below(7); length > 0; length--)
      [path appendString:@[ @".", @"a", @"é" ][pick_below(3)]];
    NSArray *keys = [path componentsSeparatedByString:@"."];
    id nested = @"found";
    for (NSString *key in keys.reverseObjectEnumerator) nested = @{key : nested};

    id result;
    @try {
      result = [nested valueForKeyPath:path];
    } @catch (NSException *exception) {
      result = exception.name;
    }
    bool is_right = [result isEqual:[keys containsObject:@""] ? NSUndefinedKeyException : @"found"];
    RC_ASSERT(is_right);
  }));
}

TEST(the_array_proxy_edits_as_a_mutable_array_does) {
  CHECK(rc::check([] {
    NSMutableDictionary *owner = [NSMutableDictionary dictionary];
    NSMutableArray *proxy = [owner mutableArrayValueForKey:@"items"];
    NSMutableArray *model = [NSMutableArray array];
    for (int steps = pick_below(20); steps > 0; steps--) {
      int action = model.count == 0 ? 0 : pick_below(6);
      NSUInteger index = pick_below(static_cast<int>(model.count) + (action < 2));
      NSNumber *item = @(pick_below(5));
      for (NSMutableArray *array in @[ proxy, model ]) {
        if (action < 2) [array insertObject:item atIndex:index];
        if (action == 2) [array removeObject:item];
        if (action == 3) [array exchangeObjectAtIndex:0 withObjectAtIndex:index];
        if (action == 4) [array sortUsingSelector:@selector(compare:)];
        if (action == 5)
          [array replaceObjectsInRange:NSMakeRange(index, 1) withObjectsFromArray:array];
      }
      bool is_equal = [owner[@"items"] isEqual:model] && [proxy isEqual:model];
      RC_ASSERT(is_equal);
    }
  }));
}
