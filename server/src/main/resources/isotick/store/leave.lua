-- Gives up this node's lease, and releases whatever it still holds.

evenIfFull()
for _, room in ipairs(redis.call('SMEMBERS', key('held:' .. node))) do
  if redis.call('HGET', key('room:' .. room), 'owner') == node then
    give(room, node, '')
  end
end
redis.call('DEL', key('node:' .. node), key('beats:' .. node), key('held:' .. node))
redis.call('SREM', key('nodes'), node)
return {}
