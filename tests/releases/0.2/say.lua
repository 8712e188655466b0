-- Prints values as the C tour does.
return function(...)
    local words = table.pack(...)
    for index = 1, words.n do
        local word = words[index]
        words[index] = type(word) == "boolean" and (word and 1 or 0) or math.type(word) and ("%g"):format(word) or word or "-"
    end
    print(table.unpack(words, 1, words.n))
end
