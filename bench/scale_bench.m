// Foundation's classes and the runtime's tables at small and large sizes. Compile with ARC.
//
// A row is named for its job and size, and gives ns per element. A job whose figure grows with the
// size by more than cache misses explain is doing too much work. A first argument that is a
// number selects the rows of that size.
#import <Foundation/Foundation.h>
#import <objc/runtime.h>

#include "bench.h"

@interface Item : NSObject
@property(nonatomic) NSInteger rank;
@property(nonatomic, weak) id owner;
@end
@implementation Item
- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  _rank++;
}
- (void)notified:(NSNotification *)note {
  _rank++;
}
@end

// Each fixture has `size` elements: words in a text, or bytes in a data.
static NSUInteger size;
static NSArray<NSNumber *> *numbers;
static NSArray<NSString *> *words;
static NSArray<Item *> *items;
static NSString *text;

static void make_fixtures(NSUInteger count, NSString *prefix) {
  @autoreleasepool {
    NSMutableArray *madeNumbers = [NSMutableArray array];
    NSMutableArray *madeWords = [NSMutableArray array];
    NSMutableArray *madeItems = [NSMutableArray array];
    for (NSUInteger i = 0; i < count; i++) {
      // Multiplying by a prime visits each value once, out of order.
      const NSUInteger scattered = i * 7919 % count;
      Item *item = [Item new];
      item.rank = (NSInteger)scattered;
      [madeItems addObject:item];
      [madeNumbers addObject:@(scattered)];
      [madeWords addObject:[NSString stringWithFormat:@"%@%lu", prefix, scattered]];
    }
    size = count;
    numbers = [madeNumbers copy];
    words = [madeWords copy];
    items = [madeItems copy];
    text = [words componentsJoinedByString:@" "];
  }
}

// ---------------------------------------------------------------- collections

static void array_queue(void) {
  NSMutableArray *queue = [NSMutableArray array];
  for (Item *item in items) [queue insertObject:item atIndex:0];
  for (Item *item in items.reverseObjectEnumerator) {
    CHECK(queue[0] == item);
    [queue removeObjectAtIndex:0];
  }
}

static void array_copy_compare(void) {
  NSArray *copy = [[words mutableCopy] copy];
  CHECK([copy isEqualToArray:words] && ![copy containsObject:@"absent"]);
}

static void array_sort_strings(void) {
  CHECK([words sortedArrayUsingSelector:@selector(compare:)].count == size);
}

static void sort_descriptor(void) {
  NSArray *order = @[ [NSSortDescriptor sortDescriptorWithKey:@"rank" ascending:YES] ];
  CHECK([items sortedArrayUsingDescriptors:order].firstObject.rank == 0);
}

static void predicate_filter(void) {
  CHECK([items filteredArrayUsingPredicate:[NSPredicate predicateWithFormat:@"rank < 5"]].count ==
        5);
}

static void key_path_operator(void) {
  CHECK([[items valueForKeyPath:@"@max.rank"] unsignedIntegerValue] == size - 1);
}

static void dictionary_strings(void) {
  NSMutableDictionary *table = [NSMutableDictionary dictionary];
  for (NSString *word in words) table[word] = word;
  for (NSString *word in [table copy]) [table removeObjectForKey:word];
  CHECK(table.count == 0);
}

static void set_numbers(void) {
  NSMutableSet *set = [NSMutableSet setWithArray:numbers];
  CHECK(set.count == size);
  [set minusSet:[set copy]];
  CHECK(set.count == 0);
}

static void counted_set(void) {
  NSCountedSet *set = [NSCountedSet set];
  for (NSString *word in words) [set addObject:word];
  for (NSString *word in words) CHECK([set countForObject:word] == 1);
}

static void ordered_set(void) {
  NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSet];
  for (NSString *word in words) [set addObject:word];
  for (NSString *word in words) CHECK([set containsObject:word]);
  while (set.count > 0) [set removeObjectAtIndex:set.count - 1];
}

static void index_set(void) {
  NSMutableIndexSet *set = [NSMutableIndexSet indexSet];
  for (NSNumber *number in numbers) [set addIndex:2 * number.unsignedIntegerValue];
  for (NSUInteger i = 0; i < size; i++) CHECK([set containsIndex:2 * i]);
}

static void weak_map_table(void) {
  NSMapTable *table = [NSMapTable weakToStrongObjectsMapTable];
  for (Item *item in items) [table setObject:text forKey:item];
  for (Item *item in items) CHECK([table objectForKey:item] == text);
}

static void weak_hash_table(void) {
  NSHashTable *table = [NSHashTable weakObjectsHashTable];
  for (Item *item in items) [table addObject:item];
  CHECK(table.allObjects.count == size);
}

static void pointer_array(void) {
  NSPointerArray *array = [NSPointerArray strongObjectsPointerArray];
  for (Item *item in items) [array addPointer:(__bridge void *)item];
  CHECK(array.allObjects.count == size);
}

static void cache(void) {
  NSCache *cache = [NSCache new];
  for (NSString *word in words) [cache setObject:word forKey:word];
  CHECK([cache objectForKey:words.lastObject] != nil);
}

static void array_remove_many(void) {
  NSMutableArray *array = [words mutableCopy];
  [array removeObjectsInArray:[words subarrayWithRange:NSMakeRange(0, size / 2)]];
  CHECK(array.count == size - size / 2);
}

static void array_index_edits(void) {
  NSMutableArray *array = [items mutableCopy];
  NSIndexSet *even = [array indexesOfObjectsPassingTest:^BOOL(id item, NSUInteger i, BOOL *stop) {
    return i % 2 == 0;
  }];
  NSArray *taken = [array objectsAtIndexes:even];
  [array removeObjectsAtIndexes:even];
  [array insertObjects:taken atIndexes:even];
  CHECK([array isEqualToArray:items]);
}

static void key_path_distinct(void) {
  CHECK([[items valueForKeyPath:@"@distinctUnionOfObjects.rank"] count] == size);
}

static void predicate_membership(void) {
  NSPredicate *listed = [NSPredicate predicateWithFormat:@"SELF IN %@", [NSSet setWithArray:words]];
  CHECK([words filteredArrayUsingPredicate:listed].count == size);
}

static void ordered_set_queue(void) {
  NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSet];
  for (Item *item in items) [set insertObject:item atIndex:0];
  for (Item *item in items.reverseObjectEnumerator) [set removeObject:item];
  CHECK(set.count == 0);
}

// Each object in turn moves to the end, as in a list of the most recently used.
static void ordered_set_middle(void) {
  NSMutableOrderedSet *set = [NSMutableOrderedSet orderedSetWithArray:items];
  for (NSNumber *number in numbers) {
    Item *item = items[number.unsignedIntegerValue];
    [set removeObject:item];
    [set addObject:item];
  }
  CHECK(set.count == size);
}

static void set_drain(void) {
  NSMutableSet *set = [NSMutableSet setWithArray:items];
  for (NSUInteger i = 0; i < size; i++) [set removeObject:set.anyObject];
  CHECK(set.count == 0);
}

// Keys that a weak hash function would not tell apart.
static void dictionary_similar_keys(void) {
  NSMutableDictionary *table = [NSMutableDictionary dictionary];
  NSString *prefix = [@"" stringByPaddingToLength:120 withString:@"/folder" startingAtIndex:0];
  for (NSUInteger i = 0; i < size; i++) {
    table[@(i << 32)] = table[@(i * 4096 + 1)] = table[@(0.25 / (double)(i + 1))] = text;
    table[[prefix stringByAppendingString:words[i]]] = text;
  }
  CHECK(table.count == 4 * size);
}

static void set_of_values(void) {
  NSMutableSet *set = [NSMutableSet set];
  for (NSUInteger i = 0; i < size; i++) {
    [set addObject:[NSValue valueWithRange:NSMakeRange(i, size - i)]];
    [set addObject:[NSDate dateWithTimeIntervalSince1970:(double)i / 1000]];
    [set addObject:[words[i] dataUsingEncoding:NSUTF8StringEncoding]];
  }
  CHECK(set.count == 3 * size);
}

static void weak_table_count(void) {
  NSHashTable *table = [NSHashTable weakObjectsHashTable];
  for (Item *item in items) {
    [table addObject:item];
    CHECK(table.count > 0);
  }
}

static void pointer_array_queue(void) {
  NSPointerArray *array = [NSPointerArray strongObjectsPointerArray];
  for (Item *item in items) [array addPointer:(__bridge void *)item];
  while (array.count > 0) [array removePointerAtIndex:0];
}

static void collection_description(void) { CHECK(words.description.length > text.length); }

// ---------------------------------------------------------------- text

static void string_split_join(void) {
  NSArray *parts = [text componentsSeparatedByString:@" "];
  CHECK([[parts componentsJoinedByString:@" "] isEqualToString:text]);
}

static void string_append_format(void) {
  NSMutableString *built = [NSMutableString string];
  for (NSString *word in words) [built appendFormat:@"%@ ", word];
  CHECK(built.length == text.length + 1);
}

static void string_search_replace(void) {
  CHECK([text rangeOfString:@"absent" options:NSCaseInsensitiveSearch].location == NSNotFound);
  CHECK([text stringByReplacingOccurrencesOfString:@" " withString:@", "].length ==
        text.length + size - 1);
}

static void string_change_case(void) { CHECK(text.uppercaseString.lowercaseString.length > 0); }

static void string_characters(void) {
  NSCharacterSet *spaces = [NSCharacterSet whitespaceCharacterSet];
  NSUInteger found = 0;
  for (NSUInteger i = 0; i < text.length; i++) {
    found += [spaces characterIsMember:[text characterAtIndex:i]];
  }
  CHECK(found == size - 1);
}

static void string_utf8(void) {
  NSData *data = [text dataUsingEncoding:NSUTF8StringEncoding];
  CHECK([[NSString alloc] initWithData:data encoding:NSUTF8StringEncoding].length == text.length);
}

static void string_queue(void) {
  NSMutableString *queue = [NSMutableString string];
  for (NSString *word in words) [queue insertString:word atIndex:0];
  for (NSString *word in words.reverseObjectEnumerator) {
    CHECK([queue hasPrefix:word]);
    [queue deleteCharactersInRange:NSMakeRange(0, word.length)];
  }
}

static void string_edit_middle(void) {
  NSMutableString *edited = [text mutableCopy];
  NSUInteger index = 0;
  for (NSString *word in words) {
    [edited insertString:@"*" atIndex:index];
    index += word.length + 2;
  }
  CHECK(edited.length == text.length + size);
}

static void string_find_each(void) {
  NSUInteger index = 0;
  for (NSString *word in words) {
    const NSRange found = [text rangeOfString:word
                                      options:0
                                        range:NSMakeRange(index, text.length - index)];
    CHECK([[text substringWithRange:found] isEqualToString:word]);
    index = NSMaxRange(found);
  }
}

static void string_composed_characters(void) {
  NSUInteger found = 0;
  for (NSUInteger i = 0; i < text.length; found++)
    i = NSMaxRange([text rangeOfComposedCharacterSequenceAtIndex:i]);
  CHECK(found == text.length);
}

static void string_paths(void) {
  for (NSString *word in words) {
    NSString *path = [@"/usr/share" stringByAppendingPathComponent:word];
    CHECK([path.lastPathComponent isEqualToString:word]);
  }
}

static void regular_expression_each(void) {
  NSUInteger index = 0;
  for (NSUInteger i = 0; i < size; i++) {
    index = NSMaxRange([text rangeOfString:@"[0-9]+"
                                   options:NSRegularExpressionSearch
                                     range:NSMakeRange(index, text.length - index)]);
  }
  CHECK(index == text.length);
}

static void string_lines(void) {
  NSString *lines = [words componentsJoinedByString:@"\n"];
  NSUInteger found = 0;
  for (NSUInteger i = 0; i < lines.length; found++)
    i = NSMaxRange([lines lineRangeForRange:NSMakeRange(i, 0)]);
  CHECK(found == size);
}

static void character_set_edits(void) {
  NSMutableCharacterSet *set = [NSMutableCharacterSet new];
  for (NSNumber *number in numbers)
    [set addCharactersInRange:NSMakeRange(2 * number.unsignedIntegerValue, 1)];
  for (uint32_t i = 0; i < size; i++) CHECK([set longCharacterIsMember:2 * i]);
}

static void url_query_items(void) {
  NSMutableArray *query = [NSMutableArray array];
  for (NSString *word in words)
    [query addObject:[NSURLQueryItem queryItemWithName:@"q" value:word]];
  NSURLComponents *components = [NSURLComponents new];
  components.queryItems = query;
  CHECK([NSURLComponents componentsWithString:components.string].queryItems.count == size);
}

static void scanner(void) {
  NSScanner *scanner = [NSScanner scannerWithString:text];
  NSCharacterSet *digits = [NSCharacterSet decimalDigitCharacterSet];
  NSUInteger found = 0;
  while ([scanner scanUpToCharactersFromSet:digits intoString:NULL])
    found += [scanner scanInt:NULL];
  CHECK(found == size);
}

static void regular_expression(void) {
  NSRegularExpression *digits = [NSRegularExpression regularExpressionWithPattern:@"[0-9]+"
                                                                          options:0
                                                                            error:NULL];
  CHECK([digits matchesInString:text options:0 range:NSMakeRange(0, text.length)].count == size);
}

static void json_round_trip(void) {
  NSData *data = [NSJSONSerialization dataWithJSONObject:words options:0 error:NULL];
  CHECK([[NSJSONSerialization JSONObjectWithData:data options:0 error:NULL] count] == size);
}

static void url_parse(void) {
  for (NSString *word in words) {
    NSURL *url = [NSURL URLWithString:[@"https://example.com/a/" stringByAppendingString:word]];
    CHECK(url.path.length == word.length + 3);
  }
}

// ---------------------------------------------------------------- values

static void data_append_base64(void) {
  NSMutableData *data = [NSMutableData data];
  for (NSUInteger i = 0; i < size; i++) [data appendBytes:&i length:sizeof i];
  NSString *encoded = [data base64EncodedStringWithOptions:0];
  CHECK([[[NSData alloc] initWithBase64EncodedString:encoded options:0] isEqualToData:data]);
}

static void data_queue(void) {
  NSMutableData *data = [NSMutableData dataWithLength:size * sizeof size];
  while (data.length > 0)
    [data replaceBytesInRange:NSMakeRange(0, sizeof size) withBytes:NULL length:0];
}

static void number_text(void) {
  for (NSNumber *number in numbers) CHECK(number.stringValue.integerValue == number.integerValue);
}

static void value_boxing(void) {
  for (NSUInteger i = 0; i < size; i++) {
    CHECK([NSValue valueWithRange:NSMakeRange(i, 1)].rangeValue.location == i);
  }
}

static void date_arithmetic(void) {
  NSDate *date = [NSDate dateWithTimeIntervalSince1970:0];
  for (NSUInteger i = 0; i < size; i++) date = [date dateByAddingTimeInterval:60];
  CHECK(date.timeIntervalSince1970 == 60.0 * (double)size);
}

static void decimal_sum(void) {
  NSDecimalNumber *cent = [NSDecimalNumber decimalNumberWithString:@"0.01"];
  NSDecimalNumber *sum = [NSDecimalNumber zero];
  for (NSUInteger i = 0; i < size; i++) sum = [sum decimalNumberByAdding:cent];
  CHECK(fabs(sum.doubleValue * 100 - (double)size) < 0.5);
}

static void date_formatter(void) {
  static NSDateFormatter *formatter;
  if (!formatter) {
    formatter = [NSDateFormatter new];
    formatter.dateFormat = @"yyyy-MM-dd HH:mm";
  }
  for (NSUInteger i = 0; i < size; i++) {
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:3600.0 * (double)i];
    CHECK([formatter stringFromDate:date].length == 16);
  }
}

static void calendar_components(void) {
  NSCalendar *calendar = [NSCalendar currentCalendar];
  for (NSUInteger i = 0; i < size; i++) {
    NSDate *date = [NSDate dateWithTimeIntervalSince1970:3600.0 * (double)i];
    CHECK([calendar components:NSCalendarUnitYear | NSCalendarUnitDay fromDate:date].year >= 1969);
  }
}

// ---------------------------------------------------------------- many of a thing on one object

static void weak_references(void) {
  @autoreleasepool {
    Item *owner = [Item new];
    for (Item *item in items) item.owner = owner;
  }
  CHECK(items.lastObject.owner == nil);
}

static void associations(void) {
  Item *host = [Item new];
  for (Item *item in items) {
    objc_setAssociatedObject(host, (__bridge void *)item, item, OBJC_ASSOCIATION_RETAIN_NONATOMIC);
  }
  for (Item *item in items) CHECK(objc_getAssociatedObject(host, (__bridge void *)item) == item);
}

static void key_value_observers(void) {
  Item *subject = [Item new];
  const NSInteger before = items.lastObject.rank;
  for (Item *item in items) [subject addObserver:item forKeyPath:@"rank" options:0 context:NULL];
  subject.rank = 1;
  for (Item *item in items) [subject removeObserver:item forKeyPath:@"rank"];
  CHECK(items.lastObject.rank == before + 1);
}

static void notification_observers(void) {
  NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
  const NSInteger before = items.lastObject.rank;
  for (Item *item in items)
    [center addObserver:item selector:@selector(notified:) name:@"n" object:nil];
  [center postNotificationName:@"n" object:nil];
  for (Item *item in items) [center removeObserver:item];
  CHECK(items.lastObject.rank == before + 1);
}

static void notification_names(void) {
  NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
  Item *observer = [Item new];
  for (NSString *word in words)
    [center addObserver:observer selector:@selector(notified:) name:word object:nil];
  for (NSString *word in words) [center postNotificationName:word object:nil];
  for (NSString *word in words) [center removeObserver:observer name:word object:nil];
  CHECK(observer.rank == (NSInteger)size);
}

static void timers(void) {
  Item *target = [Item new];
  for (NSUInteger i = 0; i < size; i++) {
    [NSTimer scheduledTimerWithTimeInterval:0
                                     target:target
                                   selector:@selector(notified:)
                                   userInfo:nil
                                    repeats:NO];
  }
  while (target.rank < (NSInteger)size)
    [[NSRunLoop currentRunLoop] runMode:NSDefaultRunLoopMode beforeDate:[NSDate distantPast]];
}

static void delayed_performs(void) {
  for (Item *item in items)
    [item performSelector:@selector(notified:) withObject:nil afterDelay:60];
  for (Item *item in items) [NSObject cancelPreviousPerformRequestsWithTarget:item];
}

static void operation_queue(void) {
  NSOperationQueue *queue = [NSOperationQueue new];
  queue.maxConcurrentOperationCount = 1;
  __block NSUInteger done = 0;
  for (NSUInteger i = 0; i < size; i++) {
    [queue addOperationWithBlock:^{
      done++;
    }];
  }
  [queue waitUntilAllOperationsAreFinished];
  CHECK(done == size);
}

// One operation that waits for all the others.
static void operation_dependencies(void) {
  NSOperation *last = [NSOperation new];
  NSMutableArray *operations = [NSMutableArray arrayWithObject:last];
  for (NSUInteger i = 0; i < size; i++) {
    [operations addObject:[NSOperation new]];
    [last addDependency:operations.lastObject];
  }
  [[NSOperationQueue new] addOperations:operations waitUntilFinished:YES];
  CHECK([last isFinished]);
}

// Makes the classes, sends to an instance of each, finds each by name, and disposes of them.
static void classes(void) {
  for (NSString *word in words) {
    Class cls = objc_allocateClassPair([Item class], word.UTF8String, 0);
    objc_registerClassPair(cls);
    CHECK([(Item *)[cls new] rank] == 0);
  }
  for (NSString *word in words) objc_disposeClassPair(objc_getClass(word.UTF8String));
}

// ---------------------------------------------------------------- rows

typedef struct {
  const char *name;
  void (*run)(void);
  NSUInteger largest_size;
  BOOL reads_text;
} Job;

enum { SMALL = 10, MEDIUM = 10000, LARGE = 1000000 };

#define JOB(name, largest) \
  { #name, name, largest, NO }
#define TEXT_JOB(name) \
  { #name, name, LARGE, YES }

// clang-format off
static const Job jobs[] = {
    JOB(array_queue, LARGE), JOB(array_copy_compare, LARGE), TEXT_JOB(array_sort_strings),
    JOB(sort_descriptor, LARGE), JOB(predicate_filter, LARGE), JOB(key_path_operator, LARGE),
    TEXT_JOB(dictionary_strings), JOB(set_numbers, LARGE), JOB(counted_set, LARGE),
    JOB(ordered_set, LARGE), JOB(index_set, LARGE), JOB(weak_map_table, LARGE),
    JOB(weak_hash_table, LARGE), JOB(pointer_array, LARGE), JOB(cache, LARGE),
    JOB(array_remove_many, LARGE), JOB(ordered_set_queue, LARGE), JOB(ordered_set_middle, 100000),
    JOB(set_drain, LARGE), JOB(dictionary_similar_keys, LARGE), JOB(set_of_values, LARGE),
    JOB(weak_table_count, MEDIUM), JOB(pointer_array_queue, LARGE),
    JOB(collection_description, LARGE), TEXT_JOB(string_queue), JOB(string_edit_middle, MEDIUM),
    TEXT_JOB(string_find_each), TEXT_JOB(string_composed_characters), TEXT_JOB(string_paths),
    TEXT_JOB(regular_expression_each), JOB(data_queue, MEDIUM),
    JOB(array_index_edits, LARGE), JOB(key_path_distinct, LARGE), JOB(predicate_membership, LARGE),
    TEXT_JOB(string_lines), JOB(character_set_edits, MEDIUM), TEXT_JOB(url_query_items),
    TEXT_JOB(string_split_join), TEXT_JOB(string_append_format), TEXT_JOB(string_search_replace),
    TEXT_JOB(string_change_case), TEXT_JOB(string_characters), TEXT_JOB(string_utf8),
    TEXT_JOB(scanner), TEXT_JOB(regular_expression), TEXT_JOB(json_round_trip),
    JOB(url_parse, LARGE), JOB(data_append_base64, LARGE), JOB(number_text, LARGE),
    JOB(value_boxing, LARGE), JOB(date_arithmetic, LARGE), JOB(decimal_sum, LARGE),
    JOB(date_formatter, LARGE), JOB(calendar_components, LARGE),
    JOB(weak_references, 100000), JOB(associations, MEDIUM), JOB(key_value_observers, MEDIUM),
    JOB(notification_observers, MEDIUM), JOB(operation_queue, MEDIUM), JOB(classes, MEDIUM),
    JOB(notification_names, MEDIUM), JOB(timers, MEDIUM), JOB(delayed_performs, MEDIUM),
    JOB(operation_dependencies, MEDIUM),
};
// clang-format on

// Each row runs in a child process, which inherits these.
static const Job *job;
static NSUInteger job_size;
static NSString *word_prefix;

static void setup_job(void) { make_fixtures(job_size, word_prefix); }

static void run_job(long n) {
  for (long done = 0; done < n; done += (long)size) {
    @autoreleasepool {
      job->run();
    }
  }
}

static int run_row(NSUInteger count, NSString *prefix, const char *suffix, int argc, char **argv) {
  char name[80];
  snprintf(name, sizeof name, "%s%s_%lu", job->name, suffix, count);
  job_size = count;
  word_prefix = prefix;
  // One pass over a million elements is long enough to time.
  const BenchRow row = {.name = name,
                        .run = run_job,
                        .setup = setup_job,
                        .step = (long)count,
                        .fixed = count == LARGE ? LARGE : 0};
  return bench_main(&row, 1, argc, argv);
}

int main(int argc, char **argv) {
  const NSUInteger only_size = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
  if (only_size != 0) {
    argc--;
    argv++;
  }
  int failed = 0;
  for (job = jobs; job < jobs + sizeof jobs / sizeof *jobs; job++) {
    const NSUInteger sizes[] = {SMALL, MEDIUM, job->largest_size};
    for (int i = 0; i < (job->largest_size > MEDIUM ? 3 : 2); i++) {
      if (only_size != 0 && sizes[i] != only_size) continue;
      failed |= run_row(sizes[i], @"Plain-word-", "", argc, argv);
      if (job->reads_text) failed |= run_row(sizes[i], @"Größe-слово-語", "_unicode", argc, argv);
    }
  }
  return failed;
}
