-- Returns the room, length and state of one recording (ARGV[4]), or with no room, of so many (ARGV[5]) of the newest.

local rooms = ARGV[4] ~= '' and { ARGV[4] } or redis.call('ZREVRANGE', key('recordings'), 0, ARGV[5] - 1)
local entries = {}
for _, room in ipairs(rooms) do
  if redis.call('EXISTS', key('tape:' .. room)) == 1 then
    table.insert(entries, { room, sizeOf(room), isRunning(room) })
  end
end
return entries
