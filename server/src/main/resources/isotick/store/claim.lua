-- Takes a room (ARGV[4]) that is an orphan, or this node's own, and returns its new epoch and what was saved of it.

local room = ARGV[4]
local owner, saved = unpack(redis.call('HMGET', key('room:' .. room), 'owner', 'saved'))
if not owner or not isAlive(node) or (owner ~= node and not isDead(owner)) then
  return {}
end
evenIfFull()
give(room, owner, node)
redis.call('HSET', key('room:' .. room), 'sequence', 0)
return { redis.call('HINCRBY', key('room:' .. room), 'epoch', 1), saved or '' }
