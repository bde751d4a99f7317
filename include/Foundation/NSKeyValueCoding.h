// Key-value coding: reading and writing an object's properties by name.
#import <Foundation/NSArray.h>
#import <Foundation/NSDictionary.h>
#import <Foundation/NSException.h>
#import <Foundation/NSOrderedSet.h>
#import <Foundation/NSSet.h>

@class NSError, NSString;

NS_ASSUME_NONNULL_BEGIN

// Raised for a key that the receiver lacks. Its text is "NSUnknownKeyException".
FOUNDATION_EXPORT NSExceptionName const NSUndefinedKeyException;

// The collection operators. In a key path each follows an "@".
typedef NSString *NSKeyValueOperator;
FOUNDATION_EXPORT NSKeyValueOperator const NSAverageKeyValueOperator;
FOUNDATION_EXPORT NSKeyValueOperator const NSCountKeyValueOperator;
FOUNDATION_EXPORT NSKeyValueOperator const NSDistinctUnionOfArraysKeyValueOperator;
FOUNDATION_EXPORT NSKeyValueOperator const NSDistinctUnionOfObjectsKeyValueOperator;
FOUNDATION_EXPORT NSKeyValueOperator const NSDistinctUnionOfSetsKeyValueOperator;
FOUNDATION_EXPORT NSKeyValueOperator const NSMaximumKeyValueOperator;
FOUNDATION_EXPORT NSKeyValueOperator const NSMinimumKeyValueOperator;
FOUNDATION_EXPORT NSKeyValueOperator const NSSumKeyValueOperator;
FOUNDATION_EXPORT NSKeyValueOperator const NSUnionOfArraysKeyValueOperator;
FOUNDATION_EXPORT NSKeyValueOperator const NSUnionOfObjectsKeyValueOperator;
FOUNDATION_EXPORT NSKeyValueOperator const NSUnionOfSetsKeyValueOperator;

@interface NSObject (NSKeyValueCoding)

// Whether a key with no accessor may reach an instance variable. YES unless overridden.
@property(class, readonly) BOOL accessInstanceVariablesDirectly;

// Tries -getKey, -key, -isKey, -_getKey and -_key, then the to-many accessors, then the variables
// _key, _isKey, key and isKey. Scalars and structs come back boxed.
- (nullable id)valueForKey:(NSString *)key;
// Tries -setKey:, -_setKey: and -setIsKey:, then the same variables.
- (void)setValue:(nullable id)value forKey:(NSString *)key;
// Sends -validateKey:error: if there is one, and is otherwise YES.
- (BOOL)validateValue:(inout id _Nullable *_Nonnull)value
               forKey:(NSString *)key
                error:(out NSError **)error;

// Collections whose changes go to the receiver's to-many property, and are observable.
- (NSMutableArray *)mutableArrayValueForKey:(NSString *)key;
- (NSMutableOrderedSet *)mutableOrderedSetValueForKey:(NSString *)key;
- (NSMutableSet *)mutableSetValueForKey:(NSString *)key;

// A key path is keys joined by dots. One with an empty key raises NSUndefinedKeyException.
- (nullable id)valueForKeyPath:(NSString *)keyPath;
- (void)setValue:(nullable id)value forKeyPath:(NSString *)keyPath;
- (BOOL)validateValue:(inout id _Nullable *_Nonnull)value
           forKeyPath:(NSString *)keyPath
                error:(out NSError **)error;
- (NSMutableArray *)mutableArrayValueForKeyPath:(NSString *)keyPath;
- (NSMutableOrderedSet *)mutableOrderedSetValueForKeyPath:(NSString *)keyPath;
- (NSMutableSet *)mutableSetValueForKeyPath:(NSString *)keyPath;

// These raise unless overridden.
- (nullable id)valueForUndefinedKey:(NSString *)key;
- (void)setValue:(nullable id)value forUndefinedKey:(NSString *)key;
- (void)setNilValueForKey:(NSString *)key;

// NSNull stands for nil in both dictionaries.
- (NSDictionary<NSString *, id> *)dictionaryWithValuesForKeys:(NSArray<NSString *> *)keys;
- (void)setValuesForKeysWithDictionary:(NSDictionary<NSString *, id> *)values;

@end

// A key goes to each element. One that starts with "@" goes to the collection itself.

@interface NSArray <ObjectType>(NSKeyValueCoding)
- (id)valueForKey:(NSString *)key;
- (void)setValue:(nullable id)value forKey:(NSString *)key;
@end

@interface NSOrderedSet <ObjectType>(NSKeyValueCoding)
- (id)valueForKey:(NSString *)key;
- (void)setValue:(nullable id)value forKey:(NSString *)key;
@end

@interface NSSet <ObjectType>(NSKeyValueCoding)
- (id)valueForKey:(NSString *)key;
- (void)setValue:(nullable id)value forKey:(NSString *)key;
@end

@interface NSDictionary <KeyType, ObjectType>(NSKeyValueCoding)
// -objectForKey:, unless the key starts with "@".
- (nullable ObjectType)valueForKey:(NSString *)key;
@end

@interface NSMutableDictionary <KeyType, ObjectType>(NSKeyValueCoding)
// -setObject:forKey:, or -removeObjectForKey: for nil.
- (void)setValue:(nullable ObjectType)value forKey:(NSString *)key;
@end

NS_ASSUME_NONNULL_END
