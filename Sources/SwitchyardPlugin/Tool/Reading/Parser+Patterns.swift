/// Where patterns are written. Only a literal that is the whole of its expression counts.
extension Parser {
    private static let methods: Set<String> = [
        "screen", "action", "intercept", "interceptAfter", "rewrite", "map", "on", "events", "group",
    ]

    /// Notes the patterns of a call, if the cursor is at the name of what is called.
    func notePatternsInCall() {
        guard let name = cursor.next?.name, let list = cursor.peek(1), list.text == "(", !list.startsLine,
            !container.file.ignores(from: statementStart, to: list.offset)
        else { return }
        let arguments = list.items
        func labelled(_ label: String) -> [Token] {
            Array(arguments.first { $0.count > 2 && $0[0].text == label && $0[1].text == ":" }?.dropFirst(2) ?? [])
        }
        if Self.methods.contains(name) {
            note(arguments.first ?? [], as: .argument)
            noteElements(of: labelled("aliases"), as: .argument)
        } else if name == "redirect" {
            note(labelled("from"), as: .argument)
            note(labelled("to"), as: .redirectTarget)
        } else if (name == "init" ? cursor.peek(-2)?.name : name) == "RoutePattern", arguments.count == 1 {
            note(arguments[0], as: .initializer)
        }
    }

    /// The cursor is after the property's name and type.
    func notePatterns(inProperty name: Token, annotation: [Token]) {
        guard ["pattern", "aliases", "patterns"].contains(name.name),
            annotation.words.allSatisfy(["Swift", "String", "Array", "Dictionary"].contains),
            !container.file.ignores(from: modifiers.start ?? name.offset, to: name.offset)
        else { return }
        var rest = cursor
        if let body = rest.take("{") {
            rest = Cursor(body.children)
            if rest.take("get") != nil { rest = Cursor(rest.next?.children ?? []) }
            rest.take("return")
        } else if rest.take("=") == nil {
            return
        }
        guard let value = rest.take(), rest.isAtEndOfExpression else { return }
        if name.name == "pattern" {
            note([value], as: .property(name.name))
        } else {
            noteElements(of: [value], as: .property(name.name))
        }
    }

    /// Notes an array's elements or a dictionary's values, and those of the arrays among them.
    private func noteElements(of tokens: [Token], as role: PatternUse.Role) {
        guard tokens.count == 1, tokens[0].text == "[" else { return }
        for item in tokens[0].items {
            let value = item.count > 2 && item[1].text == ":" ? Array(item.dropFirst(2)) : item
            note(value, as: role)
            noteElements(of: value, as: role)
        }
    }

    private func note(_ tokens: [Token], as role: PatternUse.Role) {
        guard tokens.count == 1, let literal = tokens[0].string, !conditions.contains(.never),
            !container.file.ignores(from: tokens[0].offset, to: tokens[0].offset)
        else { return }
        container.patternUses.append(PatternUse(literal: literal, role: role))
    }
}
