// Two application-shaped benchmarks in plain ARC code. Rows are ns for one whole run of the job.
#import <Foundation/Foundation.h>

#include "bench.h"

// ---------------------------------------------------------------- a model graph with observers

enum { PROJECTS = 20, TASKS_PER_PROJECT = 50, PEOPLE = 25, WORKING_DAYS = 10 };

static NSString *const TaskFinishedNotification = @"TaskFinishedNotification";

@class Project;

@interface Person : NSObject
@property(copy) NSString *name;
@property(nonatomic) NSInteger finishedCount;
@end
@implementation Person
@end

@interface Task : NSObject
@property(nonatomic, copy) NSString *title;
@property(nonatomic) NSInteger hoursLeft;
@property(nonatomic, weak) Project *project;
@property(nonatomic, strong) Person *assignee;
@property(nonatomic, copy) void (^completion)(Task *task);
@end
@implementation Task
- (void)workForHours:(NSInteger)hours {
  if (self.hoursLeft == 0) return;
  self.hoursLeft = MAX(0, self.hoursLeft - hours);
  if (self.hoursLeft > 0) return;
  self.completion(self);
  [[NSNotificationCenter defaultCenter] postNotificationName:TaskFinishedNotification
                                                      object:self
                                                    userInfo:@{@"person" : self.assignee}];
}
@end

@interface Project : NSObject
@property(nonatomic, readonly) NSMutableArray<Task *> *tasks;
@property(nonatomic) NSInteger hoursLeft;
@property(nonatomic) NSInteger openCount;
@end
@implementation Project
- (instancetype)init {
  if ((self = [super init])) _tasks = [NSMutableArray array];
  return self;
}

- (void)addTask:(Task *)task {
  task.project = self;
  __weak Project *weakSelf = self;
  task.completion = ^(Task *finished) {
    weakSelf.openCount--;
  };
  [self.tasks addObject:task];
  self.openCount++;
  self.hoursLeft += task.hoursLeft;
  [task addObserver:self
         forKeyPath:@"hoursLeft"
            options:NSKeyValueObservingOptionOld | NSKeyValueObservingOptionNew
            context:NULL];
}

- (void)observeValueForKeyPath:(NSString *)keyPath
                      ofObject:(id)object
                        change:(NSDictionary *)change
                       context:(void *)context {
  self.hoursLeft +=
      [change[NSKeyValueChangeNewKey] integerValue] - [change[NSKeyValueChangeOldKey] integerValue];
}

- (void)dealloc {
  for (Task *task in _tasks) [task removeObserver:self forKeyPath:@"hoursLeft"];
}
@end

static NSArray<Project *> *make_projects(NSArray<Person *> *people) {
  NSMutableArray<Project *> *projects = [NSMutableArray array];
  for (int p = 0; p < PROJECTS; p++) {
    Project *project = [Project new];
    for (int t = 0; t < TASKS_PER_PROJECT; t++) {
      Task *task = [Task new];
      [task setValuesForKeysWithDictionary:@{
        @"title" : [NSString stringWithFormat:@"Task %d of project %d", t, p],
        @"hoursLeft" : @(1 + (p * 7 + t * 13) % 60),
        @"assignee" : people[(p + t) % PEOPLE]
      }];
      [project addTask:task];
    }
    [projects addObject:project];
  }
  return projects;
}

static void run_schedule(void) {
  NSMutableArray<Person *> *people = [NSMutableArray array];
  for (int i = 0; i < PEOPLE; i++) {
    [people addObject:[Person new]];
    people.lastObject.name = [NSString stringWithFormat:@"Team member %d", i];
  }
  NSArray<Project *> *projects = make_projects(people);
  NSNotificationCenter *center = [NSNotificationCenter defaultCenter];
  id token = [center addObserverForName:TaskFinishedNotification
                                 object:nil
                                  queue:nil
                             usingBlock:^(NSNotification *note) {
                               ((Person *)note.userInfo[@"person"]).finishedCount++;
                             }];
  for (int day = 0; day < WORKING_DAYS; day++) {
    for (Project *project in projects) {
      @autoreleasepool {
        for (Task *task in project.tasks) [task workForHours:4];
      }
    }
  }
  [center removeObserver:token];

  NSInteger open = 0;
  for (Project *project in projects) {
    CHECK([[project.tasks valueForKeyPath:@"@sum.hoursLeft"] integerValue] == project.hoursLeft);
    NSArray *order = @[
      [NSSortDescriptor sortDescriptorWithKey:@"assignee.name" ascending:YES],
      [NSSortDescriptor sortDescriptorWithKey:@"hoursLeft" ascending:NO]
    ];
    for (Task *task in [project.tasks sortedArrayUsingDescriptors:order]) {
      CHECK(task.project == project);
      CHECK([task dictionaryWithValuesForKeys:@[ @"title", @"hoursLeft" ]].count == 2);
    }
    open += project.openCount;
  }
  CHECK(open + [[people valueForKeyPath:@"@sum.finishedCount"] integerValue] ==
        PROJECTS * TASKS_PER_PROJECT);
}

static void model_graph(long n) {
  for (long i = 0; i < n; i++) {
    @autoreleasepool {
      run_schedule();
    }
  }
}

// ---------------------------------------------------------------- text and collections

enum { LINES = 1000, WORDS_PER_LINE = 12, VOCABULARY = 2000, REPORT_ROWS = 200 };

static NSString *document;

// Made-up words, the early ones common, some capitalised, accented or followed by punctuation.
static void setup_document(void) {
  NSArray *syllables = @[ @"ta", @"mor", @"in", @"quel", @"so", @"ber", @"na", @"fé", @"list" ];
  NSMutableString *text = [NSMutableString string];
  for (int i = 1; i <= LINES * WORDS_PER_LINE; i++) {
    NSMutableString *word = [NSMutableString string];
    uint32_t rank = 1 + bench_random() % (1 + bench_random() % VOCABULARY);
    for (; rank > 0; rank /= syllables.count) [word appendString:syllables[rank % syllables.count]];
    [text appendString:i % 7 == 0 ? word.capitalizedString : word];
    [text appendString:i % WORDS_PER_LINE == 0 ? @".\n" : i % 5 == 0 ? @", " : @" "];
  }
  document = [text copy];
}

static void build_concordance(void) {
  NSCharacterSet *punctuation = [NSCharacterSet punctuationCharacterSet];
  NSMutableDictionary<NSString *, NSMutableArray<NSNumber *> *> *linesByWord =
      [NSMutableDictionary dictionary];
  NSMutableSet<NSString *> *stems = [NSMutableSet set];
  __block NSUInteger total = 0;
  [[document componentsSeparatedByString:@"\n"]
      enumerateObjectsUsingBlock:^(NSString *line, NSUInteger number, BOOL *stop) {
        for (NSString *token in [line componentsSeparatedByString:@" "]) {
          NSString *word = [token stringByTrimmingCharactersInSet:punctuation].lowercaseString;
          if (word.length == 0) continue;
          if (!linesByWord[word]) linesByWord[word] = [NSMutableArray array];
          [linesByWord[word] addObject:@(number)];
          if ([word hasSuffix:@"mor"]) [stems addObject:[word substringToIndex:word.length - 3]];
          total++;
        }
      }];
  CHECK(total == LINES * WORDS_PER_LINE && stems.count > 0);

  NSArray<NSString *> *ranked =
      [linesByWord.allKeys sortedArrayUsingComparator:^(NSString *one, NSString *other) {
        NSComparisonResult order = [@(linesByWord[other].count) compare:@(linesByWord[one].count)];
        return order == NSOrderedSame ? [one compare:other] : order;
      }];
  NSMutableString *report = [NSMutableString string];
  for (NSString *word in [ranked subarrayWithRange:NSMakeRange(0, REPORT_ROWS)]) {
    [report appendFormat:@"%@ (%lu): %@\n", word.uppercaseString, linesByWord[word].count,
                         [linesByWord[word] componentsJoinedByString:@", "]];
  }
  NSString *markup = [report stringByReplacingOccurrencesOfString:@"\n" withString:@"<br>"];
  CHECK(markup.length == report.length + 3 * REPORT_ROWS);
  CHECK([markup dataUsingEncoding:NSUTF8StringEncoding].length >= markup.length);
}

static void text_processing(long n) {
  for (long i = 0; i < n; i++) {
    @autoreleasepool {
      build_concordance();
    }
  }
}

static const BenchRow rows[] = {
    {.name = "app_model_graph", .run = model_graph},
    {.name = "app_text_processing", .run = text_processing, .setup = setup_document},
};

int main(int argc, char **argv) {
  @autoreleasepool {
    return bench_main(rows, sizeof rows / sizeof *rows, argc, argv);
  }
}
