// Foundation's classes and the runtime's tables at small and large sizes. Compile with ARC.
//
// A row is named for its job and size, and gives ns per element. A job whose figure grows with the
// size by more than cache misses explain is doing too much work. A first argument that is a
// number selects the rows of that size. The jobs are in scale/, a file for each topic.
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

typedef struct {
  const char *name;
  void (*run)(void);
  NSUInteger largest_size;
  BOOL reads_text;
} Job;

enum { SMALL = 10, MEDIUM = 10000, LARGE = 1000000 };

#define JOB(name, largest) {#name, name, largest, NO}
#define TEXT_JOB(name) {#name, name, LARGE, YES}
#define END_OF_JOBS {NULL, NULL, 0, NO}

#include "scale/collections.h"
#include "scale/core_foundation.h"
#include "scale/documents.h"
#include "scale/many_of_one.h"
#include "scale/objects.h"
#include "scale/system.h"
#include "scale/text.h"
#include "scale/values.h"

static const Job *const topics[] = {
    collection_jobs, text_jobs,   value_jobs,           document_jobs,
    object_jobs,     system_jobs, core_foundation_jobs, many_of_one_jobs,
};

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

static int run_topic(const Job *jobs, NSUInteger only_size, int argc, char **argv) {
  int failed = 0;
  for (job = jobs; job->run; job++) {
    const NSUInteger sizes[] = {SMALL, MEDIUM, job->largest_size};
    for (int i = 0; i < (job->largest_size > MEDIUM ? 3 : 2); i++) {
      if (only_size != 0 && sizes[i] != only_size) continue;
      failed |= run_row(sizes[i], @"Plain-word-", "", argc, argv);
      if (job->reads_text) failed |= run_row(sizes[i], @"Größe-слово-語", "_unicode", argc, argv);
    }
  }
  return failed;
}

int main(int argc, char **argv) {
  const NSUInteger only_size = argc > 1 ? strtoul(argv[1], NULL, 10) : 0;
  if (only_size != 0) {
    argc--;
    argv++;
  }
  int failed = 0;
  for (size_t i = 0; i < sizeof topics / sizeof *topics; i++)
    failed |= run_topic(topics[i], only_size, argc, argv);
  return failed;
}
