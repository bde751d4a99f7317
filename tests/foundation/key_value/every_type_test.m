// Values of every type survive boxing, accessors, variables and notifying setters.
#import "recorder.h"

typedef struct {
  char a, b, c;
} Tiny;
typedef struct {
  double x, y;
} Pair;
typedef struct {
  Pair origin, size;
} Box;
typedef struct {
  float x, y, z;
} Vector;
typedef struct {
  int tag;
  double amount;
} Mixed;
typedef struct {
  long cells[9];
} Large;
typedef union {
  long whole;
  double real;
} Either;

@interface EveryType : NSObject
@property(nonatomic) bool flag;
@property(nonatomic) BOOL answer;
@property(nonatomic) char letter;
@property(nonatomic) unsigned char byte;
@property(nonatomic) short small;
@property(nonatomic) unsigned short port;
@property(nonatomic) int number;
@property(nonatomic) unsigned mask;
@property(nonatomic) long offset;
@property(nonatomic) unsigned long long huge;
@property(nonatomic) float ratio;
@property(nonatomic) double real;
@property(nonatomic) long double precise;
@property(nonatomic) Class kind;
@property(nonatomic) void *pointer;
@property(nonatomic) SEL action;
@property(nonatomic, copy) int (^block)(void);
@property(nonatomic) NSRange range;
@property(nonatomic) Tiny tiny;
@property(nonatomic) Pair pair;
@property(nonatomic) Box box;
@property(nonatomic) Vector vector;
@property(nonatomic) Mixed mixed;
@property(nonatomic) Large large;
@property(nonatomic) Either either;
@end

@implementation EveryType
@end

// Static, so that padding is zero and equal values have equal bytes.
#define BOXED(type, ...)                                    \
  ({                                                        \
    static const type value = __VA_ARGS__;                  \
    [NSValue valueWithBytes:&value objCType:@encode(type)]; \
  })

static NSDictionary *sample_values(void) {
  return @{
    @"flag" : @YES,
    @"answer" : @YES,
    @"letter" : @-7,
    @"byte" : @250,
    @"small" : @-30000,
    @"port" : @65000,
    @"number" : @INT_MIN,
    @"mask" : @UINT_MAX,
    @"offset" : @LONG_MIN,
    @"huge" : @ULLONG_MAX,
    @"ratio" : @1.5F,
    @"real" : @1e-300,
    @"kind" : [NSString class],
    @"pointer" : [NSValue valueWithPointer:&errno],
    @"range" : [NSValue valueWithRange:NSMakeRange(3, 4)],
    @"tiny" : BOXED(Tiny, {1, 2, 3}),
    @"pair" : BOXED(Pair, {1, 2}),
    @"box" : BOXED(Box, {{1, 2}, {3, 4}}),
    @"vector" : BOXED(Vector, {1, 2, 3}),
    @"large" : BOXED(Large, {{1, 2, 3, 4, 5, 6, 7, 8, 9}}),
    @"either" : BOXED(Either, {.real = 2.5}),
  };
}

TEST(accessors_box_every_type) {
  EveryType *model = [EveryType new];
  NSDictionary *values = sample_values();
  [model setValuesForKeysWithDictionary:values];
  CHECK(model.flag && model.letter == -7 && model.byte == 250 && model.huge == ULLONG_MAX);
  CHECK(model.box.size.y == 4 && model.vector.z == 3 && model.large.cells[8] == 9);
  CHECK_OBJECTS([model dictionaryWithValuesForKeys:values.allKeys], values);
}

TEST(variables_box_every_type) {
  EveryType *model = [EveryType new];
  NSDictionary *values = sample_values();
  for (NSString *key in values) {
    NSString *variable = [@"_" stringByAppendingString:key];
    [model setValue:values[key] forKey:variable];
    CHECK_OBJECTS([model valueForKey:variable], values[key]);
    CHECK_OBJECTS([model valueForKey:key], values[key]);
  }
}

TEST(setters_of_every_type_notify) {
  EveryType *model = [EveryType new];
  NSDictionary *values = sample_values();
  for (NSString *key in values) {
    KEPT Recorder *recorder = [Recorder observe:model path:key];
    id before = [model valueForKey:key];
    [model setValue:values[key] forKey:key];
    CHECK_OBJECTS([recorder take], @[ setting(before, values[key]) ]);
  }
}

TEST(notifying_setters_pass_their_argument_on_intact) {
  EveryType *model = [EveryType new];
  KEPT Recorder *recorder = [Recorder new];
  NSArray *keys = @[ @"letter", @"precise", @"action", @"block", @"mixed", @"vector", @"large" ];
  for (NSString *key in keys)
    [model addObserver:recorder forKeyPath:key options:kOldAndNew context:NULL];

  int captured = 5;
  model.letter = -3;
  model.precise = 1.0L / 3;
  model.action = @selector(copy);
  model.block = ^{
    return captured;
  };
  model.mixed = (Mixed){7, 0.25};
  model.vector = (Vector){4, 5, 6};
  model.large = (Large){.cells[8] = 11};
  CHECK(model.letter == -3 && model.precise == 1.0L / 3 && model.action == @selector(copy));
  CHECK(model.block() == 5 && model.mixed.tag == 7 && model.mixed.amount == 0.25);
  CHECK(model.vector.z == 6 && model.large.cells[8] == 11);
  CHECK_EQUAL([recorder take].count, keys.count);
}

TEST(notifying_setters_need_no_page_that_is_writable_and_executable) {
  EveryType *model = [EveryType new];
  KEPT Recorder *typed = [Recorder observe:model path:@"number"];
  KEPT Recorder *forwarded = [Recorder observe:model path:@"large"];
  model.number = 1;
  model.large = (Large){{1}};
  CHECK([typed take].count == 1 && [forwarded take].count == 1);

  FILE *maps = fopen("/proc/self/maps", "r");
  for (char line[1024]; fgets(line, sizeof line, maps);) CHECK(!strstr(line, " rwx"));
  fclose(maps);
}

TEST(strings_and_other_numbers_convert_to_scalars) {
  EveryType *model = [EveryType new];
  [model setValuesForKeysWithDictionary:@{
    @"flag" : @"true",
    @"answer" : @"YES",
    @"number" : @"-12",
    @"huge" : @"5000000000",
    @"real" : @"2.5",
    @"small" : @7.9,
    @"precise" : @0.5
  }];
  CHECK(model.flag && model.answer == YES && model.number == -12 && model.huge == 5000000000);
  CHECK(model.real == 2.5 && model.small == 7 && model.precise == 0.5L);
}

TEST(a_value_of_the_wrong_type_is_refused) {
  EveryType *model = [EveryType new];
  model.number = 4;
  CHECK_RAISES(NSInvalidArgumentException, [model setValue:NSNull.null forKey:@"number"]);
  CHECK_RAISES(NSInvalidArgumentException, [model setValue:@"text" forKey:@"box"]);
  CHECK_RAISES(NSInvalidArgumentException, [model setValue:BOXED(Box, {{1, 2}, {3, 4}})
                                                    forKey:@"_pair"]);
  CHECK(model.number == 4 && model.pair.x == 0);
}
