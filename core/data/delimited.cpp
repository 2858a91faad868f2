#include "core/data/delimited.hpp"

#include <algorithm>
#include <utility>

#include "core/data/body.hpp"
#include "core/data/head.hpp"
#include "core/data/limits.hpp"
#include "core/data/text.hpp"
#include "core/number/input_error.hpp"
#include "core/number/print.hpp"

namespace bayes {
namespace {

void check_is_text(std::string_view text) {
  check_bytes(text.size());
  if (text.substr(0, 1000).contains('\0')) {
    throw InputError{"encoding",
                     "This file is not UTF-8 text. If it is UTF-16, name that encoding."};
  }
}

// Excel's first line, "sep=;". Its line break stays, so that rows keep their numbers.
std::optional<char> take_separator_line(std::string_view& text) {
  const std::size_t length = std::min(text.substr(0, 8).find_first_of("\r\n"), text.size());
  std::string_view line = text.substr(0, length);
  if (line.size() == 7 && line.starts_with('"')) line = line.substr(1, 5);
  if (line.size() != 5 || !is_among(line.substr(0, 4), "sep=")) return {};
  text.remove_prefix(length);
  return line[4];
}

char chosen_separator(const std::string& name) {
  if (name.size() != 1 || name.find_first_of("\"\r\n") == 0) {
    throw InputError{"separator", "A separator is one character, such as a comma or a tab."};
  }
  return name[0];
}

bool guess_header(Head table, const Sheet* training) {
  if (training == nullptr) return header_score(table) >= 0;
  std::size_t known = 0;
  for (const std::string& cell : table[0].cells) known += training->column_named(cell) ? 1 : 0;
  return 2 * known >= std::min(table[0].filled, training->columns.size()) ||
         header_score(table) >= clear_header_score;
}

DecimalMark guess_decimal_mark(Head rows) {
  MarkEvidence evidence;
  for (const HeadRow& row : rows) {
    for (const std::string& cell : row.cells) evidence.add(cell);
  }
  return evidence.proven();
}

void add_columns(Sheet& sheet, const Layout& layout, std::vector<Cells> columns) {
  sheet.rows = columns[0].size();
  for (std::size_t i = 0; i < columns.size(); ++i) {
    const std::string name = sheet.has_header ? layout.header[i] : "";
    if (name.empty() && columns[i].is_blank()) continue;
    sheet.columns.push_back({.name = name,
                             .cells = std::make_shared<const Cells>(std::move(columns[i])),
                             .is_unnamed = sheet.has_header && name.empty()});
  }
  sheet.make_names_unique();
}

void add_note(Sheet& sheet, const std::string& opening, const Mentions& mentions) {
  if (mentions.count() > 0) sheet.notes.push_back(opening + mentions.list() + ".");
}

Sheet read_in_dialect(std::string_view text, Dialect dialect, const DelimitedOptions& options) {
  const std::vector<HeadRow> head = read_head(text, dialect);
  if (head.empty()) {
    throw InputError{.message =
                         "The table is empty. It needs a header and a row for each example."};
  }
  for (const HeadRow& row : head) check_shape(0, row.cells.size());
  const Head titles = Head(head).first(count_title_rows(head));
  const Head table = Head(head).subspan(titles.size());

  Sheet sheet{.separator = dialect.separator};
  sheet.has_header = options.header ? *options.header : guess_header(table, options.training);
  sheet.decimal_mark = guess_decimal_mark(table.subspan(sheet.has_header ? 1 : 0));
  Layout layout{.dialect = dialect, .first_row = table[0].number, .width = table[0].cells.size()};
  if (sheet.has_header) {
    layout.header = table[0].cells;
  } else {
    layout.width = std::max(layout.width, usual_width(table));
  }

  Body body = read_body(text, layout);
  if (body.has_literal_quotes) {
    body = {};
    return read_in_dialect(text, {.separator = dialect.separator, .has_quoting = false}, options);
  }
  add_columns(sheet, layout, std::move(body.columns));

  Mentions title_text;
  for (const HeadRow& title : titles) {
    title_text.add(*std::ranges::find_if_not(title.cells, &std::string::empty));
  }
  add_note(sheet, "Skipped above the table: ", title_text);
  add_note(sheet, "Skipped as not being data: ", body.skipped);
  add_note(sheet,
           "Rows of the file that end early have their last cells missing: ", body.short_rows);
  if (!sheet.has_header && !options.header) {
    sheet.notes.emplace_back(
        "The first row looks like the others, so it is data and not a header.");
  }
  if (!dialect.has_quoting) {
    sheet.notes.emplace_back("The quotation marks do not enclose cells, so they are kept as text.");
  }
  return sheet;
}

}  // namespace

Sheet read_delimited(std::string_view text, const DelimitedOptions& options) {
  check_is_text(text);
  constexpr std::string_view byte_order_mark = "\uFEFF";
  if (text.starts_with(byte_order_mark)) text.remove_prefix(byte_order_mark.size());
  if (text.ends_with('\x1A')) text.remove_suffix(1);  // The end of a file, under DOS.
  std::optional<char> separator = take_separator_line(text);
  if (options.separator) separator = chosen_separator(*options.separator);
  return read_in_dialect(text, {separator ? *separator : guess_separator(text)}, options);
}

}  // namespace bayes
