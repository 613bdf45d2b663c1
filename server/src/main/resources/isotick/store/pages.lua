-- Deletes the pages that no room or recording is left of, but for some (ARGV[4] on), and returns the ids of the rest.

local MOST = 500

local inUse, left = {}, {}
for at = 4, #ARGV do
  inUse[ARGV[at]] = true
end
evenIfFull()
for _, page in ipairs(redis.call('HKEYS', key('pages'))) do
  local rooms = 'shown:' .. page
  for _, room in ipairs(redis.call('SRANDMEMBER', key(rooms), MOST)) do
    if sizeOf(room) == 0 and isRunning(room) == 0 then
      redis.call('SREM', key(rooms), room)
    end
  end
  if inUse[page] or redis.call('EXISTS', key(rooms)) == 1 then
    table.insert(left, page)
    keep(rooms)
  else
    redis.call('HDEL', key('pages'), page)
  end
end
keep('pages')
return left
