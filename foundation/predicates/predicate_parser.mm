// A recursive-descent parser of predicate formats.
#include "foundation/predicates/predicate_parser.h"

#import <Foundation/NSCompoundPredicate.h>
#import <Foundation/NSString.h>
#import <Foundation/NSValue.h>

#include <charconv>

#include "foundation/predicates/expression_functions.h"
#include "foundation/predicates/format_tokens.h"
#include "foundation/strings/string_access.h"
#include "foundation/support/raise.h"
#include "foundation/text/text_buffer.h"

namespace graft {
namespace {

using TokenKind = FormatToken::Kind;

NSString *token_string(Text text) { return [make_string(text) autorelease]; }
NSExpression *constant(id value) { return [NSExpression expressionForConstantValue:value]; }

NSExpression *function_call(const char *name, NSExpression *first, NSExpression *second) {
  return [NSExpression expressionForFunction:@(name) arguments:@[ first, second ]];
}

// An unknown escape keeps its backslash, for MATCHES and LIKE to read.
NSString *unescaped(Text text) {
  constexpr std::u16string_view kEscapes = u"ntr\\\"'";
  constexpr std::u16string_view kMeanings = u"\n\t\r\\\"'";
  TextBuilder output;
  for (size_t i = 0; i < text.size(); ++i) {
    size_t escape = text[i] == '\\' ? kEscapes.find(text.peek(i + 1)) : kEscapes.npos;
    if (escape == kEscapes.npos) {
      output.append(text.slice(i, i + 1));
    } else {
      output.append(kMeanings.substr(escape, 1));
      ++i;
    }
  }
  return token_string(output.text());
}

// Nil if the text is not a number.
NSNumber *parsed_number(Text text) {
  std::string digits = utf8_of(token_string(text));
  const char *end = digits.data() + digits.size();
  auto is_whole = [=](std::from_chars_result result) {
    return result.ec == std::errc() && result.ptr == end;
  };
  bool is_hexadecimal = digits.starts_with("0x") || digits.starts_with("0X");
  unsigned long integer = 0;
  if (is_whole(std::from_chars(digits.data() + 2 * is_hexadecimal, end, integer,
                               is_hexadecimal ? 16 : 10))) {
    return @(integer);
  }
  double real = 0;
  return is_whole(std::from_chars(digits.data(), end, real)) ? @(real) : nil;
}

class PredicateParser {
 public:
  PredicateParser(NSString *format, PredicateArguments &arguments)
      : format_(format), text_(format), arguments_(arguments) {
    auto tokens = split_format(text_);
    if (!tokens) fail("a string is not closed");
    tokens_ = std::move(*tokens);
  }

  NSPredicate *predicate() { return junction(NSOrPredicateType); }

  // The operators that bind at least as tightly as `precedence`, and their operands.
  NSExpression *expression(int precedence = 1) {
    auto restore = scope();
    NSExpression *left = unary();
    while (const ExpressionFunction *function = infix_function(peek())) {
      if (function->precedence < precedence) break;
      bool is_power = take().is("**");
      left = function_call(function->name, left, expression(function->precedence + !is_power));
      descend();
    }
    return left;
  }

  void expect_end() {
    if (peek().kind != TokenKind::kEnd) fail_here();
  }

 private:
  [[noreturn]] void fail(const char *cause) {
    raise_invalid_argument("Unable to parse the format string \"%@\": %@", format_, @(cause));
  }

  [[noreturn]] void fail_here() {
    if (peek().kind == TokenKind::kEnd) fail("it ends too soon");
    fail([NSString stringWithFormat:@"unexpected '%@'", token_string(peek().text)].UTF8String);
  }

  const FormatToken &peek() const { return tokens_[position_]; }
  const FormatToken &take() { return tokens_[position_++]; }

  bool accept(const char *spelling) {
    bool found = peek().is(spelling);
    position_ += found;
    return found;
  }

  void expect(const char *spelling) {
    if (!accept(spelling)) fail_here();
  }

  // The depth counts the levels of the tree being built, which evaluating it will recurse through.
  void descend() {
    if (++depth_ > kMaxPredicateDepth) fail("it is nested too deeply");
  }

  struct Scope {
    size_t &depth;
    size_t outer;
    ~Scope() { depth = outer; }
  };

  Scope scope() {
    descend();
    return {depth_, depth_ - 1};
  }

  static const ExpressionFunction *infix_function(const FormatToken &token) {
    if (token.kind != TokenKind::kSymbol) return nullptr;
    return function_written(token.text);
  }

  static const OperatorSpelling *comparison_operator(const FormatToken &token) {
    for (const OperatorSpelling &spelling : kOperatorSpellings) {
      if (token.is(spelling.text)) return &spelling;
    }
    return nullptr;
  }

  NSPredicate *junction(NSCompoundPredicateType type) {
    bool is_or = type == NSOrPredicateType;
    NSMutableArray *parts = [NSMutableArray array];
    do {
      [parts addObject:is_or ? junction(NSAndPredicateType) : term()];
    } while (is_or ? accept("OR") || accept("||") : accept("AND") || accept("&&"));
    if (parts.count == 1) return parts[0];
    return [[[NSCompoundPredicate alloc] initWithType:type subpredicates:parts] autorelease];
  }

  NSPredicate *term() {
    auto restore = scope();
    if (accept("NOT") || accept("!"))
      return [NSCompoundPredicate notPredicateWithSubpredicate:term()];
    if (accept("TRUEPREDICATE")) return [NSPredicate predicateWithValue:YES];
    if (accept("FALSEPREDICATE")) return [NSPredicate predicateWithValue:NO];
    if (accept("ALL")) return comparison(NSAllPredicateModifier);
    if (accept("ANY") || accept("SOME")) return comparison(NSAnyPredicateModifier);
    if (accept("NONE")) {
      return [NSCompoundPredicate notPredicateWithSubpredicate:comparison(NSAnyPredicateModifier)];
    }
    if (!peek().is("(") || parenthesis_is_operand()) return comparison(NSDirectPredicateModifier);
    take();
    NSPredicate *inner = predicate();
    expect(")");
    return inner;
  }

  // Tells "(a + 1) > 2" from "(a > 1) AND …" by what follows the closing parenthesis.
  bool parenthesis_is_operand() const {
    size_t at = position_;
    size_t open = 0;
    do {
      if (tokens_[at].kind == TokenKind::kEnd || open > kMaxPredicateDepth) return false;
      open += tokens_[at].is("(") - tokens_[at].is(")");
      ++at;
    } while (open != 0);
    const FormatToken &next = tokens_[at];
    return comparison_operator(next) || infix_function(next) || next.is(".") || next.is("[");
  }

  NSPredicate *comparison(NSComparisonPredicateModifier modifier) {
    NSExpression *left = expression();
    const OperatorSpelling *spelling = comparison_operator(peek());
    if (!spelling) fail_here();
    take();
    NSComparisonPredicateOptions options = accept("[") ? option_letters() : 0;
    return [NSComparisonPredicate predicateWithLeftExpression:left
                                              rightExpression:expression()
                                                     modifier:modifier
                                                         type:spelling->type
                                                      options:options];
  }

  NSComparisonPredicateOptions option_letters() {
    if (peek().kind != TokenKind::kWord) fail_here();
    NSComparisonPredicateOptions options = 0;
    for (char letter : utf8_of(token_string(peek().text).lowercaseString)) {
      size_t bit = std::string_view(kOptionLetters).find(letter);
      if (bit == std::string_view::npos) fail_here();
      options |= 1 << bit;
    }
    take();
    expect("]");
    return options;
  }

  NSExpression *unary() {
    if (!accept("-")) return postfix();
    constexpr int kPowerPrecedence = 3;
    NSExpression *operand = expression(kPowerPrecedence);
    NSExpression *negation = function_call("from:subtract:", constant(@0), operand);
    if (operand.expressionType != NSConstantValueExpressionType) return negation;
    return constant([negation expressionValueWithObject:nil context:nil]);
  }

  NSExpression *postfix() {
    NSExpression *value = primary();
    for (;; descend()) {
      if (accept("[")) {
        bool is_symbolic = peek().is("FIRST") || peek().is("LAST") || peek().is("SIZE");
        NSExpression *index =
            is_symbolic ? constant(token_string(take().text).uppercaseString) : expression();
        expect("]");
        value = function_call(kSubscriptFunction, value, index);
      } else if (accept(".")) {
        value = with_key_path(value, key_path());
      } else {
        return value;
      }
    }
  }

  static NSExpression *with_key_path(NSExpression *base, NSString *path) {
    if (base.expressionType == NSKeyPathExpressionType) {
      return
          [NSExpression expressionForKeyPath:[base.keyPath stringByAppendingFormat:@".%@", path]];
    }
    if (base.expressionType == NSEvaluatedObjectExpressionType) {
      return [NSExpression expressionForKeyPath:path];
    }
    return function_call(kKeyPathFunction, base, constant(path));
  }

  NSString *key_path() {
    if (peek().kind == TokenKind::kWord || peek().kind == TokenKind::kEscapedWord) {
      return token_string(take().text);
    }
    if (peek().kind != TokenKind::kSpecifier || peek().text != "K") fail_here();
    take();
    id path = arguments_.next('@', false);
    if (![path isKindOfClass:[NSString class]]) fail("the argument for %K is not a string");
    return path;
  }

  NSExpression *primary() {
    if (accept("{")) return [NSExpression expressionForAggregate:list("}")];
    if (accept("(")) {
      NSExpression *inner = expression();
      expect(")");
      return inner;
    }
    Text text = peek().text;
    switch (peek().kind) {
      case TokenKind::kWord:
        return word();
      case TokenKind::kVariable:
        return [NSExpression expressionForVariable:token_string(take().text)];
      case TokenKind::kString:
        return constant(unescaped(take().text));
      case TokenKind::kNumber: {
        NSNumber *number = parsed_number(text);
        if (!number) fail_here();
        take();
        return constant(number);
      }
      case TokenKind::kSpecifier:
        if (text != "K") {
          take();
          id value = arguments_.next(text[text.size() - 1], text.size() > 1 && text[0] != 'h');
          return [value isKindOfClass:[NSExpression class]] ? value : constant(value);
        }
        [[fallthrough]];
      default:
        return [NSExpression expressionForKeyPath:key_path()];
    }
  }

  NSExpression *word() {
    if (accept("NIL") || accept("NULL")) return constant(nil);
    if (accept("TRUE") || accept("YES")) return constant(@YES);
    if (accept("FALSE") || accept("NO")) return constant(@NO);
    if (accept("SELF")) return [NSExpression expressionForEvaluatedObject];
    if (comparison_operator(peek()) || peek().is("AND") || peek().is("OR") || peek().is("NOT")) {
      fail_here();
    }
    NSString *name = token_string(take().text);
    if (peek().is("(") || peek().is(":")) return named_call(name);
    NSRange prefix = [name rangeOfString:@"SELF."
                                 options:NSAnchoredSearch | NSCaseInsensitiveSearch];
    return [NSExpression expressionForKeyPath:[name substringFromIndex:prefix.length]];
  }

  // Both sum(a) and modulus:by:(a, b).
  NSExpression *named_call(NSString *first_word) {
    NSMutableString *name = [NSMutableString stringWithFormat:@"%@:", first_word];
    while (accept(":") && peek().kind == TokenKind::kWord) {
      [name appendFormat:@"%@:", token_string(take().text)];
    }
    if (!function_named(name)) {
      fail([NSString stringWithFormat:@"there is no function '%@'", first_word].UTF8String);
    }
    expect("(");
    return [NSExpression expressionForFunction:name arguments:list(")")];
  }

  NSArray *list(const char *closing) {
    NSMutableArray *elements = [NSMutableArray array];
    if (accept(closing)) return elements;
    do {
      [elements addObject:expression()];
    } while (accept(","));
    expect(closing);
    return elements;
  }

  NSString *format_;
  BorrowedText text_;
  PredicateArguments &arguments_;
  Buffer<FormatToken> tokens_;
  size_t position_ = 0;
  size_t depth_ = 0;
};

}  // namespace

id PredicateArguments::next(char16_t conversion, bool is_long) {
  if (!is_list_) {
    if (used_ == array_.count)
      raise_invalid_argument(
          "Insufficient arguments for conversion characters specified in format string.");
    return array_[used_++];
  }
  switch (conversion) {
    case '@':
      return va_arg(list_, id);
    case 'c':
    case 'd':
    case 'i':
      return is_long ? @(va_arg(list_, long)) : @(va_arg(list_, int));
    case 'o':
    case 'u':
    case 'x':
      return is_long ? @(va_arg(list_, unsigned long)) : @(va_arg(list_, unsigned));
    case 'e':
    case 'f':
    case 'g':
      return @(va_arg(list_, double));
    case 's': {
      const char *text = va_arg(list_, const char *);
      return text ? @(text) : nil;
    }
    default:
      raise_invalid_argument("Unable to parse a format string: %%%C is not a conversion",
                             conversion);
  }
}

NSPredicate *parse_predicate(NSString *format, PredicateArguments &&arguments) {
  PredicateParser parser(format, arguments);
  NSPredicate *predicate = parser.predicate();
  parser.expect_end();
  return predicate;
}

NSExpression *parse_expression(NSString *format, PredicateArguments &&arguments) {
  PredicateParser parser(format, arguments);
  NSExpression *expression = parser.expression();
  parser.expect_end();
  return expression;
}

}  // namespace graft
