extension Parser {
    /// Reads the declaration that this word starts, if it starts one.
    mutating func readDeclaration(_ keyword: Token) -> Bool {
        let following = cursor.peek(1)
        switch keyword.text {
        case "import": readImport()
        case "let", "var": readVariable()
        case "init" where !container.isCode: readInitializer()
        case "struct", "class", "enum", "protocol", "extension", "typealias", "associatedtype":
            guard following?.kind == .word else { return false }
            readType(Declaration.Kind(rawValue: keyword.text) ?? .alias)
        case "actor":
            guard following?.kind == .word, following?.startsLine == false,
                ["{", ":", "<"].contains(cursor.peek(2)?.text)
            else { return false }
            readType(.actor)
        default: return false
        }
        return true
    }

    /// A member of an extension has the extension's access, unless it states its own.
    private var access: Access {
        let stated = modifiers.access ?? (container.kind == .extension ? container.access : .internal)
        return modifiers.attributes.contains("_spi") ? min(stated, .internal) : stated
    }

    private mutating func readImport() {
        cursor.take()
        if cursor.peek(1)?.kind == .word, cursor.peek(1)?.startsLine == false { cursor.take() }
        guard let module = cursor.takePath().first else { return }
        container.imports.append(
            Declaration.Import(
                module: module, access: modifiers.access, isExported: modifiers.attributes.contains("_exported")))
    }

    private mutating func readType(_ kind: Declaration.Kind) {
        guard let keyword = cursor.take(), let name = cursor.next else { return }
        let type = Declaration(kind, in: container)
        type.nameAsWritten = name.text
        type.offset = name.offset
        type.access = access
        type.conditions = conditions + modifiers.conditions
        type.availability = modifiers.availability
        type.isIgnored = type.file.ignores(from: modifiers.start ?? keyword.offset, to: name.offset)
        if kind == .extension {
            type.path = cursor.takePath()
        } else {
            cursor.take()
            type.path = [name.name]
            type.isGeneric = cursor.takeGenerics()
        }
        if cursor.take(keyword.text == "typealias" ? "=" : ":") != nil { type.supertypes = cursor.takeTypes() }
        guard kind != .alias else { return }

        var clause = Cursor(cursor.take(until: ["{"]))
        while kind == .protocol, clause.take() != nil {
            if clause.take("Self") != nil, clause.take(":") != nil { type.supertypes += clause.takeType().paths }
        }
        Self.read(cursor.take()?.children ?? [], in: type, under: type.conditions, mayDeclare: true)
    }

    private mutating func readInitializer() {
        cursor.take()
        let isFailable = cursor.take("?") ?? cursor.take("!") != nil
        cursor.take(until: ["("])
        var parameters = Cursor(cursor.take()?.children ?? [])
        let isCallable = !cursor.takeEffects() && !isFailable && !modifiers.conditions.contains(.never)
        container.initializers.append(
            Declaration.Initializer(
                access: access, isConvenience: modifiers.words.contains("convenience"),
                isPlain: isCallable && parameters.takeOptionalParameters()))
    }

    private mutating func readVariable() {
        guard let keyword = cursor.take(), let name = cursor.takeWord() else { return }
        let start = cursor.index
        let type = cursor.take(":") == nil ? nil : cursor.takeType()
        if modifiers.isStatic { notePatterns(inProperty: name, annotation: Array(cursor.tokens[start..<cursor.index])) }

        let accessor = cursor.next?.text == "{" ? cursor.next?.children.first?.text : "didSet"
        let isStored = !modifiers.isStatic && (accessor == "didSet" || accessor == "willSet")
        // A property wrapper may need no value. If it does, the compiler will say so.
        let hasDefault =
            cursor.next?.text == "=" || keyword.text == "var" && type?.isOptional == true
            || !modifiers.attributes.isEmpty
        if type != nil, isStored, !hasDefault { container.needsArguments = true }
    }
}
